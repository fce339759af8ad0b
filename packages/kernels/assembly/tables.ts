// Trees as tables, whose index is the answers to a few tests. A module of its own, for small bundles.
import { isInSet } from "./leaves";

/** The rows of a block. It holds columns of that many f64, and columns of that many bytes. */
export const BLOCK_ROWS: u32 = 256;
/** A test is its column's place among those of its kind, above KIND_BITS, and one of three kinds. */
export const KIND_BITS: u32 = 2;
export const MISSING_LEFT: u32 = 0;
export const MISSING_RIGHT: u32 = 1;
export const IN_SET: u32 = 2;

function compareTwo(values: v128, edge: v128, above: bool): v128 {
  return above ? f64x2.lt(edge, values) : f64x2.ge(edge, values);
}

function compareFour(front: v128, back: v128, edge: v128, above: bool): v128 {
  return i16x8.narrow_i32x4_s(compareTwo(front, edge, above), compareTwo(back, edge, above));
}

/** A byte for each of sixteen numbers: a mask of those above the edge, or else of those up to it. */
function compareSixteen(at: u32, edge: v128, above: bool): v128 {
  const a = compareFour(v128.load(at), v128.load(at, 16), edge, above);
  const b = compareFour(v128.load(at, 32), v128.load(at, 48), edge, above);
  const c = compareFour(v128.load(at, 64), v128.load(at, 80), edge, above);
  const d = compareFour(v128.load(at, 96), v128.load(at, 112), edge, above);
  return i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d));
}

/** Shifts into each row's index a bit that is 1 if the row goes left. */
function answer(kind: u32, column: u32, operand: u32, indices: u32, end: u32): void {
  const edge = v128.load_splat<f64>(operand);
  do {
    // A missing number fails every comparison, so the one that is made decides its side.
    let left: v128;
    if (kind === IN_SET) left = isInSet(v128.load(column), operand);
    else if (kind === MISSING_RIGHT) left = compareSixteen(column, edge, false);
    else left = v128.not(compareSixteen(column, edge, true));
    const index = v128.load(indices);
    v128.store(indices, i8x16.sub(i8x16.add(index, index), left));
    column += kind === IN_SET ? 16 : 128;
    indices += 16;
  } while (indices < end);
}

/** The entries at the two indices that are a word's low bytes. */
function entriesAt(table: u32, indices: u32): v128 {
  const first = v128.load_zero<f32>(table + 4 * (indices & 255));
  return f64x2.promote_low_f32x4(v128.load_lane<f32>(table + 4 * ((indices >> 8) & 255), first, 1));
}

/** Adds to each row's sum its entry of a table, and clears its index for the next tree. */
function addEntries(table: u32, indices: u32, end: u32, sums: u32): void {
  do {
    const front = load<u32>(indices);
    const back = load<u32>(indices, 4);
    store<u64>(indices, 0);
    v128.store(sums, f64x2.add(v128.load(sums), entriesAt(table, front)));
    v128.store(sums, f64x2.add(v128.load(sums, 16), entriesAt(table, front >> 16)), 16);
    v128.store(sums, f64x2.add(v128.load(sums, 32), entriesAt(table, back)), 32);
    v128.store(sums, f64x2.add(v128.load(sums, 48), entriesAt(table, back >> 16)), 48);
    indices += 8;
    sums += 64;
  } while (indices < end);
}

/**
 * Writes to `sums` the f64 sum of `treeCount` trees' entries for the first `rowCount` rows of a
 * block, at least one. `tests` has, for each tree, the number of its tests and then those. Each
 * takes the next of `edges` or of `sets`, and each tree the next 2^tests floats of `tables`.
 */
export function sumTables(
  tests: u32,
  edges: u32,
  sets: u32,
  tables: u32,
  treeCount: u32,
  numbers: u32,
  bytes: u32,
  rowCount: u32,
  indices: u32,
  sums: u32,
): void {
  const end = indices + rowCount;
  memory.fill(indices, 0, BLOCK_ROWS);
  memory.fill(sums, 0, 8 * BLOCK_ROWS);
  for (; treeCount > 0; treeCount--) {
    const count = load<u32>(tests);
    for (let left = count; left > 0; left--) {
      tests += 4;
      const kind = load<u32>(tests) & ((1 << KIND_BITS) - 1);
      const start = (load<u32>(tests) >> KIND_BITS) * BLOCK_ROWS;
      if (kind === IN_SET) {
        answer(IN_SET, bytes + start, sets, indices, end);
        sets += 32;
        continue;
      }
      if (kind === MISSING_LEFT) answer(MISSING_LEFT, numbers + 8 * start, edges, indices, end);
      else answer(MISSING_RIGHT, numbers + 8 * start, edges, indices, end);
      edges += 8;
    }
    addEntries(tables, indices, end, sums);
    tests += 4;
    tables += 4 << count;
  }
}
