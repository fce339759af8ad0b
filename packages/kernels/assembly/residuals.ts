import { MOMENTS, RESIDUAL, TOTALS } from "./layout";

/**
 * For records of four floats (y, w, z, g), writes to MOMENTS the sums of g × (y, w, z, 1) and of
 * g z × (y, w, z, 1), and copies the records to `gathered`. In both, y, w and z are measured from
 * the first row's: that keeps the sums precise, and exactly zero where nothing varies.
 */
export function sumMoments(records: u32, rows: u32, count: u32, gathered: u32): void {
  const notWeight = i32x4(-1, -1, -1, 0);
  const one = f32x4(0, 0, 0, 1);
  const pivot = v128.and(v128.load(records + (load<u32>(rows) << 4)), notWeight);
  let first = f32x4.splat(0);
  let second = first;
  for (const end = rows + 4 * count; rows < end; rows += 4) {
    const record = f32x4.sub(v128.load(records + (load<u32>(rows) << 4)), pivot);
    v128.store(gathered, record);
    gathered += 16;
    const weight = i32x4.shuffle(record, record, 3, 3, 3, 3);
    const weighted = f32x4.mul(weight, v128.or(v128.and(record, notWeight), one));
    first = f32x4.add(first, weighted);
    second = f32x4.add(second, f32x4.mul(weighted, i32x4.shuffle(record, record, 2, 2, 2, 2)));
  }
  v128.store(MOMENTS, first);
  v128.store(MOMENTS + 16, second);
}

function sumLanes(values: v128): f32 {
  const pairs = f32x4.add(values, i32x4.shuffle(values, values, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/**
 * Replaces gathered records by (g (z - a)(y - b - c w), g, z ≥ a, z < a), with a, b and c from
 * RESIDUAL. Writes their TOTALS.
 * It works on four records at a time, and overwrites up to three past the last.
 */
export function labelResiduals(gathered: u32, count: u32): void {
  const a = v128.load_splat<f32>(RESIDUAL);
  const b = v128.load_splat<f32>(RESIDUAL + 4);
  const c = v128.load_splat<f32>(RESIDUAL + 8);
  const one = f32x4.splat(1);
  const end = gathered + 16 * count;
  // Padding has no weight and is not below a, so it adds to no sum.
  const padding = v128.and(a, i32x4(0, 0, -1, 0));
  v128.store(end, padding);
  v128.store(end, padding, 16);
  v128.store(end, padding, 32);
  let squares = f32x4.splat(0);
  let sums = squares;
  let belowCount = squares;
  for (let at = gathered; at < end; at += 64) {
    const r0 = v128.load(at);
    const r1 = v128.load(at, 16);
    const r2 = v128.load(at, 32);
    const r3 = v128.load(at, 48);
    const yw01 = i32x4.shuffle(r0, r1, 0, 4, 1, 5);
    const yw23 = i32x4.shuffle(r2, r3, 0, 4, 1, 5);
    const zg01 = i32x4.shuffle(r0, r1, 2, 6, 3, 7);
    const zg23 = i32x4.shuffle(r2, r3, 2, 6, 3, 7);
    const z = i64x2.shuffle(zg01, zg23, 0, 2);
    const g = i64x2.shuffle(zg01, zg23, 1, 3);
    const fitted = f32x4.add(b, f32x4.mul(c, i64x2.shuffle(yw01, yw23, 1, 3)));
    const residual = f32x4.sub(i64x2.shuffle(yw01, yw23, 0, 2), fitted);
    const label = f32x4.mul(f32x4.mul(g, f32x4.sub(z, a)), residual);
    const below = v128.and(f32x4.lt(z, a), one);
    const above = f32x4.sub(one, below);
    squares = f32x4.add(squares, f32x4.mul(label, label));
    sums = f32x4.add(sums, label);
    belowCount = f32x4.add(belowCount, below);

    const front01 = i32x4.shuffle(label, g, 0, 4, 1, 5);
    const front23 = i32x4.shuffle(label, g, 2, 6, 3, 7);
    const back01 = i32x4.shuffle(above, below, 0, 4, 1, 5);
    const back23 = i32x4.shuffle(above, below, 2, 6, 3, 7);
    v128.store(at, i64x2.shuffle(front01, back01, 0, 2));
    v128.store(at, i64x2.shuffle(front01, back01, 1, 3), 16);
    v128.store(at, i64x2.shuffle(front23, back23, 0, 2), 32);
    v128.store(at, i64x2.shuffle(front23, back23, 1, 3), 48);
  }
  store<f32>(TOTALS, sumLanes(sums));
  store<f32>(TOTALS + 16, sumLanes(squares));
  store<f32>(TOTALS + 4, load<f32>(MOMENTS + 12));
  store<f32>(TOTALS + 8, <f32>count - sumLanes(belowCount));
  store<f32>(TOTALS + 12, sumLanes(belowCount));
}

export { sumLanes };
