import {
  CELL_BYTES,
  CELL_ROW_BYTES,
  CELLS,
  CUT_BITS,
  CUT_MISSING_LEFT,
  CUTS,
  DRAWN_CUTS,
  EXTRA,
  LANE_COUNT,
  LAST_CELL,
  LIMITS,
  MOST_CELLS,
  PLANE_COUNT,
  TOTALS,
} from "./layout";
import { addPlanes } from "./planes";

/** Keeps the right child's weight positive when rounding has added all of it to the left. */
const WEIGHT_MARGIN: f32 = 1.000004;

function isWithin(values: v128, squaredSlack: v128): v128 {
  return f32x4.le(f32x4.mul(values, values), squaredSlack);
}

/**
 * The best cut of four columns, one per lane, with cells `first` to `last` going left in turn.
 * Gains are positive floats, which order as integers do, so a cut rides in the low bits of its
 * gain and one integer maximum tracks both. Ties go to the lower cut. With `tallies`, every
 * allowed cut's gain is instead added to the four floats for its cell at `tally`.
 */
function scanFour(
  column: u32,
  first: u32,
  last: u32,
  flag: u32,
  bothCounts: bool,
  twoResponses: bool,
  extras: bool,
  tallies: bool = false,
  tally: u32 = 0,
): v128 {
  // Counts start from minus half their total: a cut is allowed while they stay near zero.
  const half = f32x4.mul(v128.load(TOTALS), f32x4(0, 0, 0.5, 0.5));
  const slack = f32x4.sub(half, v128.load(LIMITS));
  const squaredSlack = f32x4.mul(slack, slack);
  const firstSlack = i32x4.shuffle(squaredSlack, squaredSlack, 2, 2, 2, 2);
  const secondSlack = i32x4.shuffle(squaredSlack, squaredSlack, 3, 3, 3, 3);
  const shareRoom = <f32>0.5 - load<f32>(LIMITS + 4);
  const shareSlack = f32x4.splat(shareRoom * shareRoom);
  const total = f32x4.splat(load<f32>(TOTALS + 4) * WEIGHT_MARGIN);
  const mean = f32x4.splat(load<f32>(TOTALS) / load<f32>(TOTALS + 4));
  const gainBits = i32x4.splat(-1 << CUT_BITS);

  const ridge = load<f32>(TOTALS + 24);
  // Unsplit, a node bears the ridge once, which already scores this much more than twice.
  const unsplit = f32x4.div(
    f32x4.mul(f32x4.mul(mean, mean), f32x4.splat(ridge)),
    f32x4.sub(total, f32x4.splat(ridge)),
  );

  let a = f32x4.replace_lane(f32x4.neg(half), 1, ridge);
  let b = a;
  let c = a;
  let d = a;
  let best = i32x4.splat(0);
  let cut = flag + MOST_CELLS - 1 - first;
  const end = column + last * CELL_ROW_BYTES;
  for (let at = column + first * CELL_ROW_BYTES; at <= end; at += CELL_ROW_BYTES) {
    a = f32x4.add(a, v128.load(at, CELLS));
    b = f32x4.add(b, v128.load(at, CELLS + 16));
    c = f32x4.add(c, v128.load(at, CELLS + 32));
    d = f32x4.add(d, v128.load(at, CELLS + 48));

    const countsAb = i32x4.shuffle(a, b, 2, 6, 3, 7);
    const countsCd = i32x4.shuffle(c, d, 2, 6, 3, 7);
    const firsts = i64x2.shuffle(countsAb, countsCd, 0, 2);
    let allowed = v128.and(gainBits, isWithin(firsts, firstSlack));
    if (bothCounts) {
      // Limits are loaded where they are used, since the loop has no registers to spare.
      const seconds = i64x2.shuffle(countsAb, countsCd, 1, 3);
      const shares = f32x4.add(
        f32x4.mul(firsts, v128.load_splat<f32>(LIMITS + 16)),
        f32x4.mul(seconds, v128.load_splat<f32>(LIMITS + 20)),
      );
      allowed = v128.and(allowed, isWithin(seconds, secondSlack));
      allowed = v128.and(allowed, isWithin(shares, shareSlack));
    }

    const sumsAb = i32x4.shuffle(a, b, 0, 4, 1, 5);
    const sumsCd = i32x4.shuffle(c, d, 0, 4, 1, 5);
    const weights = i64x2.shuffle(sumsAb, sumsCd, 1, 3);
    const sums = f32x4.sub(i64x2.shuffle(sumsAb, sumsCd, 0, 2), f32x4.mul(weights, mean));
    let numerator = f32x4.sub(f32x4.mul(sums, sums), v128.load_splat<f32>(LIMITS));
    if (twoResponses) {
      const seconds = i64x2.shuffle(countsAb, countsCd, 1, 3);
      numerator = f32x4.add(numerator, f32x4.mul(seconds, seconds));
    }
    if (extras) {
      const extra = v128.load((at - column) >> 3, EXTRA);
      numerator = f32x4.add(numerator, extra);
      allowed = v128.and(allowed, f32x4.eq(extra, extra));
    }
    const gain = f32x4.div(numerator, f32x4.mul(weights, f32x4.sub(total, weights)));
    if (tallies) {
      const sum = tally + ((at - column) >> 2);
      const added = v128.and(f32x4.mul(f32x4.sub(gain, unsplit), total), allowed);
      v128.store(sum, f32x4.add(v128.load(sum), added));
    }
    best = i32x4.max_s(best, v128.or(v128.and(gain, allowed), i32x4.splat(cut)));
    cut--;
  }
  return best;
}

/** Clears EXTRA, or with `drawn` bars every cut but each lane's drawn one. */
function startExtras(histogram: u32, lane: u32, last: u32, drawn: u32): void {
  const cuts = v128.load16x4_u(histogram + 2 * lane, DRAWN_CUTS);
  const barred = i32x4.splat(-(<i32>drawn));
  for (let cell: u32 = 0; cell <= last; cell++) {
    v128.store(16 * cell, v128.and(barred, i32x4.ne(cuts, i32x4.splat(cell))), EXTRA);
  }
}

function hasRows(cells: u32): bool {
  const ab = v128.or(v128.load(cells, CELLS), v128.load(cells, CELLS + 16));
  const cd = v128.or(v128.load(cells, CELLS + 32), v128.load(cells, CELLS + 48));
  return i64x2.extract_lane(v128.or(ab, cd), 1) !== 0;
}

/**
 * Writes to CUTS each lane's cut that maximises (s² - penalty) / (g (G - g)) within LIMITS, where
 * g is the left side's weight, G the node's, and s the left side's sum of responses less their
 * mean. Further planes add their own s². Cell 0 is always left, unless `cellZeroMoves`: then it is tried on both sides.
 */
export function scanCuts(histogram: u32, cellZeroMoves: u32, drawn: u32): void {
  const extras = drawn !== 0 || load<u32>(histogram, PLANE_COUNT) > 1;
  const last = load<u32>(histogram, LAST_CELL);
  const twoResponses = load<f32>(TOTALS + 20) > 0;
  const bothCounts = load<f32>(LIMITS + 12) > 0;
  for (let lane: u32 = 0; lane < load<u32>(histogram, LANE_COUNT); lane += 4) {
    const column = histogram + lane * CELL_BYTES;
    const occupied = hasRows(column);
    let best = i32x4.splat(0);
    let first = <u32>!occupied;
    let flag = CUT_MISSING_LEFT;
    while (true) {
      let found: v128;
      if (extras) {
        startExtras(histogram, lane, last, drawn);
        addPlanes(histogram, column, first, last);
        found = scanFour(column, first, last, flag, bothCounts, twoResponses, true);
      } else if (bothCounts) found = scanFour(column, first, last, flag, true, false, false);
      else if (twoResponses) found = scanFour(column, first, last, flag, false, true, false);
      else found = scanFour(column, first, last, flag, false, false, false);
      best = i32x4.max_s(best, found);
      if (first === 1 || !cellZeroMoves) break;
      first = 1;
      flag = 0;
    }
    v128.store(histogram + 4 * lane, best, CUTS);
  }
}

/**
 * Adds each cut's rise in Σ s² / (g + ridge) to `tally`, which has a float for each lane of each
 * cell. Cell 0 is on the left if `first` is 0, and on the right if it is 1.
 */
export function tallyCuts(histogram: u32, first: u32, tally: u32): void {
  const last = load<u32>(histogram, LAST_CELL);
  for (let lane: u32 = 0; lane < load<u32>(histogram, LANE_COUNT); lane += 4) {
    const column = histogram + lane * CELL_BYTES;
    scanFour(column, first, last, 0, false, false, false, true, tally + 4 * lane);
  }
}
