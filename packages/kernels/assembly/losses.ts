// What boosting's losses do to every row in every round, on arrays of f64. Rows go in pairs, so an
// odd count must be followed by a row of finite values, weight 0 and leaf 0.

/** Writes two rows' pulls and bends, as floats, to the starts of their records. */
function storeLabels(records: u32, recordBytes: u32, pulls: v128, bends: v128): void {
  const labels = i32x4.shuffle(
    f32x4.demote_f64x2_zero(pulls),
    f32x4.demote_f64x2_zero(bends),
    0,
    4,
    1,
    5,
  );
  v128.store_lane<u64>(records, labels, 0);
  v128.store_lane<u64>(records + recordBytes, labels, 1);
}

function sumPair(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/** Labels `count` records with weight × residual and the weight. Returns the sum of the first's squares. */
export function labelSquared(
  residuals: u32,
  weights: u32,
  count: u32,
  records: u32,
  recordBytes: u32,
): f64 {
  let squares = f64x2.splat(0);
  for (let at: u32 = 0; at < 8 * count; at += 16) {
    const weight = v128.load(weights + at);
    const pulls = f64x2.mul(weight, v128.load(residuals + at));
    storeLabels(records, recordBytes, pulls, weight);
    squares = f64x2.add(squares, f64x2.mul(pulls, pulls));
    records += 2 * recordBytes;
  }
  return sumPair(squares);
}

/**
 * Labels `count` records with weight × (class − p) and weight × p (1 − p), where p has the row's
 * odds. Returns the sum of the first's squares over the sum of the second.
 */
export function labelLogistic(
  odds: u32,
  classes: u32,
  weights: u32,
  count: u32,
  records: u32,
  recordBytes: u32,
): f64 {
  const one = f64x2.splat(1);
  let squares = f64x2.splat(0);
  let curvature = squares;
  for (let at: u32 = 0; at < 8 * count; at += 16) {
    const own = v128.load(odds + at);
    const weight = v128.load(weights + at);
    const against = f64x2.div(one, f64x2.add(one, own));
    const pulls = f64x2.mul(weight, f64x2.sub(v128.load(classes + at), f64x2.mul(own, against)));
    const bends = f64x2.mul(f64x2.mul(f64x2.mul(weight, own), against), against);
    storeLabels(records, recordBytes, pulls, bends);
    squares = f64x2.add(squares, f64x2.mul(pulls, pulls));
    curvature = f64x2.add(curvature, bends);
    records += 2 * recordBytes;
  }
  return sumPair(squares) / sumPair(curvature);
}

function stepsOfPair(leafOf: u32, steps: u32): v128 {
  const first = v128.load_zero<f64>(steps + 8 * load<u32>(leafOf));
  return v128.load_lane<f64>(steps + 8 * load<u32>(leafOf, 4), first, 1);
}

/** Takes off each of `count` residuals the step of its row's leaf. */
export function moveResiduals(residuals: u32, count: u32, leafOf: u32, steps: u32): void {
  const end = residuals + 8 * count;
  do {
    v128.store(residuals, f64x2.sub(v128.load(residuals), stepsOfPair(leafOf, steps)));
    residuals += 16;
    leafOf += 8;
  } while (residuals < end);
}

/** Multiplies each of `count` odds by the factor of its row's leaf, unless that takes it beyond `most` or 1 / `most`. */
export function moveOdds(odds: u32, count: u32, leafOf: u32, factors: u32, most: f64): void {
  const highest = f64x2.splat(most);
  const lowest = f64x2.splat(1 / most);
  const end = odds + 8 * count;
  do {
    const own = v128.load(odds);
    const moved = f64x2.mul(own, stepsOfPair(leafOf, factors));
    const within = v128.and(f64x2.gt(moved, lowest), f64x2.lt(moved, highest));
    v128.store(odds, v128.bitselect(moved, own, within));
    odds += 16;
    leafOf += 8;
  } while (odds < end);
}
