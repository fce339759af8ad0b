// The loops of a dense network between its products, on whole vectors of f32.

/** Far above the subnormal numbers, which some processors take a hundred times as long over. */
const NEGLIGIBLE: f32 = 1e-15;

function addScaled(sum: v128, factor: v128, values: v128): v128 {
  return f32x4.add(sum, f32x4.mul(factor, values));
}

/** eˣ for x ≤ 0, as 2ᵏ times six terms of the series of 2ʳ. It is exactly 1 at 0. */
function exponential(x: v128): v128 {
  const power = f32x4.mul(f32x4.pmax(x, f32x4.splat(-20)), f32x4.splat(<f32>Math.LOG2E));
  // Adding 1.5 × 2²³ + 127 rounds to k, and leaves its biased exponent in the low bits.
  const rounder = f32x4.splat(12583039);
  const rounded = f32x4.add(power, rounder);
  const r = f32x4.sub(power, f32x4.sub(rounded, rounder));
  let sum = addScaled(f32x4.splat(0.009618129), r, f32x4.splat(0.001333356));
  sum = addScaled(f32x4.splat(0.05550411), r, sum);
  sum = addScaled(f32x4.splat(0.2402265), r, sum);
  sum = addScaled(f32x4.splat(<f32>Math.LN2), r, sum);
  return f32x4.mul(addScaled(f32x4.splat(1), r, sum), i32x4.shl(rounded, 23));
}

/**
 * Applies ELU or else ReLU in place, drops a share `dropout` of the values and scales up the rest,
 * and writes each result's derivative to `slopes`. Four xorshift streams start from `seed`.
 */
export function activate(
  values: u32,
  slopes: u32,
  count: u32,
  isElu: bool,
  dropout: f32,
  seed: i32,
): void {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const scale = f32x4.splat(1 / (1 - dropout));
  const least = i32x4.splat(<i32>((<f64>dropout - 0.5) * 4294967296));
  let bits = i32x4.mul(
    i32x4.splat(seed | 1),
    i32x4(0x2c1b3c6d, 0x297a2d39, 0x7feb352d, 0x21f0aaad),
  );
  for (const end = values + 4 * count; values < end; values += 16, slopes += 16) {
    const x = v128.load(values);
    let value = f32x4.pmax(x, zero);
    let slope = v128.and(f32x4.gt(x, zero), one);
    if (isElu) {
      slope = exponential(f32x4.pmin(x, zero));
      value = f32x4.add(value, f32x4.sub(slope, one));
    }
    if (dropout > 0) {
      bits = v128.xor(bits, i32x4.shl(bits, 13));
      bits = v128.xor(bits, i32x4.shr_u(bits, 17));
      bits = v128.xor(bits, i32x4.shl(bits, 5));
      const kept = v128.and(i32x4.gt_s(bits, least), scale);
      value = f32x4.mul(value, kept);
      slope = f32x4.mul(slope, kept);
    }
    v128.store(values, value);
    v128.store(slopes, slope);
  }
}

/** Multiplies gradients by `slopes`, unless that is 0, and adds each column's sum to `sums`. */
export function passBack(gradients: u32, slopes: u32, rows: u32, columns: u32, sums: u32): void {
  const rowBytes: u32 = 4 * columns;
  for (let row: u32 = 0; row < rows * rowBytes; row += rowBytes) {
    for (let at: u32 = 0; at < rowBytes; at += 16) {
      let gradient = v128.load(gradients + row + at);
      if (slopes !== 0) {
        gradient = f32x4.mul(gradient, v128.load(slopes + row + at));
        v128.store(gradients + row + at, gradient);
      }
      v128.store(sums + at, f32x4.add(v128.load(sums + at), gradient));
    }
  }
}

function flushed(x: v128): v128 {
  return v128.and(x, f32x4.gt(f32x4.abs(x), f32x4.splat(NEGLIGIBLE)));
}

/** from + share × (to − from). */
function towards(from: v128, to: v128, share: f32): v128 {
  return addScaled(from, f32x4.splat(share), f32x4.sub(to, from));
}

/**
 * One step of Adam on `count` weights. Four more arrays follow theirs, each `plane` bytes on: the
 * gradients, which it clears, their first and second moments, and the weights' running average.
 * `decay` × weight is added to each gradient, and `rate` includes the correction of the moments' bias.
 */
export function stepAdam(
  weights: u32,
  plane: u32,
  count: u32,
  rate: f32,
  decay: f32,
  firstShare: f32,
  secondShare: f32,
  averageShare: f32,
): void {
  for (const end = weights + 4 * count; weights < end; weights += 16) {
    const old = v128.load(weights);
    const gradient = flushed(addScaled(v128.load(weights + plane), f32x4.splat(decay), old));
    const first = flushed(towards(v128.load(weights + 2 * plane), gradient, firstShare));
    // The floor stands in for Adam's ε of 10⁻⁸.
    const square = addScaled(f32x4.splat(1e-16), gradient, gradient);
    const second = towards(v128.load(weights + 3 * plane), square, secondShare);
    const weight = flushed(
      addScaled(old, f32x4.splat(-rate), f32x4.div(first, f32x4.sqrt(second))),
    );
    const average = towards(v128.load(weights + 4 * plane), weight, averageShare);
    v128.store(weights, weight);
    v128.store(weights + plane, f32x4.splat(0));
    v128.store(weights + 2 * plane, first);
    v128.store(weights + 3 * plane, second);
    v128.store(weights + 4 * plane, flushed(average));
  }
}

/** log x, as k log 2 + 2 artanh((m − 1) / (m + 1)), where x = 2ᵏm and √½ ≤ m < √2. */
function logarithm(x: v128): v128 {
  const k = i32x4.shr_s(i32x4.sub(x, f32x4.splat(<f32>Math.SQRT1_2)), 23);
  const m = i32x4.sub(x, i32x4.shl(k, 23));
  const s = f32x4.div(f32x4.sub(m, f32x4.splat(1)), f32x4.add(m, f32x4.splat(1)));
  const square = f32x4.mul(s, s);
  let sum = addScaled(f32x4.splat(2.0 / 5), square, f32x4.splat(2.0 / 7));
  sum = addScaled(f32x4.splat(2), square, addScaled(f32x4.splat(2.0 / 3), square, sum));
  return addScaled(f32x4.mul(s, sum), f32x4.convert_i32x4_s(k), f32x4.splat(<f32>Math.LN2));
}

/** e^−|x|, from which the sigmoid and softplus of x follow without overflow. */
function tailOf(x: v128): v128 {
  return exponential(f32x4.neg(f32x4.abs(x)));
}

function sigmoid(x: v128, tail: v128): v128 {
  const one = f32x4.splat(1);
  return f32x4.div(v128.bitselect(one, tail, f32x4.gt(x, f32x4.splat(0))), f32x4.add(one, tail));
}

function softplus(x: v128, tail: v128): v128 {
  return f32x4.add(f32x4.pmax(x, f32x4.splat(0)), logarithm(f32x4.add(f32x4.splat(1), tail)));
}

/** The lanes of the vector `at` bytes along a row that hold one of its `count` values. */
function lanesWithin(at: u32, count: u32): v128 {
  return i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(count - at / 4));
}

function addLanes(address: u32, lanes: v128, weight: f32, values: v128): void {
  v128.store(address, addScaled(v128.load(address), f32x4.splat(weight), v128.and(lanes, values)));
}

function sumOf(x: v128): f64 {
  const low = <f64>f32x4.extract_lane(x, 0) + f32x4.extract_lane(x, 1);
  return low + f32x4.extract_lane(x, 2) + f32x4.extract_lane(x, 3);
}

/**
 * Gives −Σ log p(target) for `count` targets of 0 or 1, and adds `weight` × its gradient to the
 * values `gap` bytes after the log odds.
 */
export function scoreBernoulli(logOdds: u32, targets: u32, count: u32, gap: u32, weight: f32): f64 {
  let total = f32x4.splat(0);
  for (let at: u32 = 0; at < 4 * count; at += 16) {
    const lanes = lanesWithin(at, count);
    const x = v128.load(logOdds + at);
    const target = v128.load(targets + at);
    const tail = tailOf(x);
    addLanes(logOdds + gap + at, lanes, weight, f32x4.sub(sigmoid(x, tail), target));
    total = f32x4.add(total, v128.and(lanes, f32x4.sub(softplus(x, tail), f32x4.mul(target, x))));
  }
  return sumOf(total);
}

/**
 * The same for normal targets, up to a constant. The means are followed by as many values whose
 * softplus, plus `least`, is the standard deviation.
 */
export function scoreNormal(
  means: u32,
  targets: u32,
  count: u32,
  gap: u32,
  weight: f32,
  least: f32,
): f64 {
  const spreads = means + 4 * count;
  let total = f32x4.splat(0);
  for (let at: u32 = 0; at < 4 * count; at += 16) {
    const lanes = lanesWithin(at, count);
    const x = v128.load(spreads + at);
    const tail = tailOf(x);
    const spread = f32x4.add(f32x4.splat(least), softplus(x, tail));
    const inverse = f32x4.div(f32x4.splat(1), spread);
    const error = f32x4.mul(f32x4.sub(v128.load(means + at), v128.load(targets + at)), inverse);
    const square = f32x4.mul(error, error);
    const ofSpread = f32x4.mul(f32x4.sub(f32x4.splat(1), square), inverse);
    addLanes(means + gap + at, lanes, weight, f32x4.mul(error, inverse));
    addLanes(spreads + gap + at, lanes, weight, f32x4.mul(ofSpread, sigmoid(x, tail)));
    total = f32x4.add(
      total,
      v128.and(lanes, addScaled(logarithm(spread), f32x4.splat(0.5), square)),
    );
  }
  return sumOf(total);
}
