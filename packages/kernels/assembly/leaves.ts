// Rows that carry their leaf's label in a byte, sixteen at a time. Counts are positive multiples of
// sixteen. Loops test at their end: only then does V8 keep the work before them outside.
import { TEST_CATEGORY, TEST_MISSING_RIGHT } from "./layout";
import { sumLanes } from "./residuals";

function evenBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
}

function oddBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
}

function lowBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function highBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

function lowPairs(a: v128, b: v128): v128 {
  return i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function highPairs(a: v128, b: v128): v128 {
  return i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

function addFour(at: u32, terms: v128, toWeights: u32, weighted: bool): v128 {
  const sums = f32x4.add(
    weighted ? f32x4.mul(terms, v128.load(at + toWeights)) : terms,
    v128.load(at),
  );
  v128.store(at, sums);
  return sums;
}

function addFromTable(
  labels: u32,
  first: u32,
  table: u32,
  values: u32,
  toWeights: u32,
  count: u32,
  weighted: bool,
): f32 {
  // The table is taken apart into its floats' four bytes, each of which one swizzle looks up.
  const evenFront = evenBytes(v128.load(table), v128.load(table, 16));
  const evenBack = evenBytes(v128.load(table, 32), v128.load(table, 48));
  const oddFront = oddBytes(v128.load(table), v128.load(table, 16));
  const oddBack = oddBytes(v128.load(table, 32), v128.load(table, 48));
  const byte0 = evenBytes(evenFront, evenBack);
  const byte1 = evenBytes(oddFront, oddBack);
  const byte2 = oddBytes(evenFront, evenBack);
  const byte3 = oddBytes(oddFront, oddBack);
  const firsts = i8x16.splat(<i8>first);
  let total = f32x4.splat(0);
  const end = labels + count;
  do {
    const own = i8x16.sub(v128.load(labels), firsts);
    const b0 = i8x16.swizzle(byte0, own);
    const b1 = i8x16.swizzle(byte1, own);
    const b2 = i8x16.swizzle(byte2, own);
    const b3 = i8x16.swizzle(byte3, own);
    const front = f32x4.add(
      addFour(values, lowPairs(lowBytes(b0, b1), lowBytes(b2, b3)), toWeights, weighted),
      addFour(values + 16, highPairs(lowBytes(b0, b1), lowBytes(b2, b3)), toWeights, weighted),
    );
    const back = f32x4.add(
      addFour(values + 32, lowPairs(highBytes(b0, b1), highBytes(b2, b3)), toWeights, weighted),
      addFour(values + 48, highPairs(highBytes(b0, b1), highBytes(b2, b3)), toWeights, weighted),
    );
    total = f32x4.add(total, f32x4.add(front, back));
    values += 64;
    labels += 16;
  } while (labels < end);
  return sumLanes(total);
}

/**
 * To each row labelled from `first` to `first` + 15, adds that label's float in `table`, times the
 * row's weight unless `weights` is 0. Returns the sum of all the new values.
 */
export function addLeafValues(
  labels: u32,
  first: u32,
  table: u32,
  values: u32,
  weights: u32,
  count: u32,
): f32 {
  if (weights === 0) return addFromTable(labels, first, table, values, 0, count, false);
  return addFromTable(labels, first, table, values, weights - values, count, true);
}

/** The sum of the values of the rows with a label. */
export function sumLeaf(labels: u32, label: u32, values: u32, count: u32): f32 {
  const wanted = i8x16.splat(<i8>label);
  let total = f32x4.splat(0);
  const end = labels + count;
  do {
    const mask = i8x16.eq(v128.load(labels), wanted);
    const low = lowBytes(mask, mask);
    const high = highBytes(mask, mask);
    const front = f32x4.add(
      v128.and(lowPairs(low, low), v128.load(values)),
      v128.and(highPairs(low, low), v128.load(values, 16)),
    );
    const back = f32x4.add(
      v128.and(lowPairs(high, high), v128.load(values, 32)),
      v128.and(highPairs(high, high), v128.load(values, 48)),
    );
    total = f32x4.add(total, f32x4.add(front, back));
    values += 64;
    labels += 16;
  } while (labels < end);
  return sumLanes(total);
}

/** A mask of the bins that are in a set of 256 bits. */
function isInSet(bins: v128, set: u32): v128 {
  const byte = i8x16.shr_u(bins, 3);
  const bytes = v128.or(
    i8x16.swizzle(v128.load(set), byte),
    i8x16.swizzle(v128.load(set, 16), i8x16.sub(byte, i8x16.splat(16))),
  );
  const powers = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const bit = i8x16.swizzle(powers, v128.and(bins, i8x16.splat(7)));
  return i8x16.eq(v128.and(bytes, bit), bit);
}

function relabel(
  labels: u32,
  target: u32,
  bins: u32,
  count: u32,
  left: u32,
  right: u32,
  test: u32,
  levels: u32,
  category: bool,
): u32 {
  // Less one, the missing bin 0 wraps round to the far right.
  const shifts = i8x16.splat(<i8>((test & TEST_MISSING_RIGHT) !== 0));
  const limits = i8x16.sub(i8x16.splat(<i8>test), shifts);
  const lefts = i8x16.splat(<i8>left);
  const rights = i8x16.splat(<i8>right);
  const difference = v128.xor(lefts, rights);
  let moved: u32 = 0;
  let at: u32 = 0;
  do {
    const own = v128.load(labels + at);
    const bin = v128.load(bins + at);
    const goesLeft = category ? isInSet(bin, levels) : i8x16.le_u(i8x16.sub(bin, shifts), limits);
    const wasRight = i8x16.eq(own, rights);
    const isRight = v128.andnot(v128.or(i8x16.eq(own, lefts), wasRight), goesLeft);
    v128.store(target + at, v128.xor(own, v128.and(v128.xor(wasRight, isRight), difference)));
    moved += popcnt(i8x16.bitmask(isRight));
    at += 16;
  } while (at < count);
  return moved;
}

/**
 * Copies labels to `target`, dividing the rows labelled `left` or `right` anew by a test of their
 * byte in `bins`. Returns how many went right.
 */
export function divideLeaves(
  labels: u32,
  target: u32,
  bins: u32,
  count: u32,
  left: u32,
  right: u32,
  test: u32,
  levels: u32,
): u32 {
  if (test & TEST_CATEGORY)
    return relabel(labels, target, bins, count, left, right, test, levels, true);
  return relabel(labels, target, bins, count, left, right, test, levels, false);
}

export { isInSet };
