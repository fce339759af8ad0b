// For records of four floats, of which the first is y and the last a weight g.
import { CLASS_CUTS, CLASS_LABELS, CLASS_WEIGHTS, SORTED_SAMPLE } from "./layout";

/**
 * Writes to SORTED_SAMPLE, in ascending order, the y of `size` evenly spaced rows, at most 16. They
 * must be whole numbers from 0 to 2^27.
 */
export function sortSample(records: u32, rows: u32, count: u32, size: u32): void {
  // The place in the sample breaks ties, so that the number of smaller keys is a key's own place.
  const keys = SORTED_SAMPLE + 64;
  for (let at: u32 = 0; at < 64; at += 16) v128.store(keys + at, i32x4.splat(i32.MAX_VALUE));
  for (let taken: u32 = 0; taken < size; taken++) {
    const row = load<u32>(rows + 4 * ((taken * count) / size));
    store<u32>(keys + 4 * taken, ((<i32>load<f32>(records + (row << 4))) << 4) | taken);
  }
  const a = v128.load(keys);
  const b = v128.load(keys, 16);
  const c = v128.load(keys, 32);
  const d = v128.load(keys, 48);
  for (let at = keys; at < keys + 4 * size; at += 4) {
    const key = v128.load_splat<u32>(at);
    const front = i16x8.narrow_i32x4_s(i32x4.lt_s(a, key), i32x4.lt_s(b, key));
    const back = i16x8.narrow_i32x4_s(i32x4.lt_s(c, key), i32x4.lt_s(d, key));
    const place = popcnt(i8x16.bitmask(i8x16.narrow_i16x8_s(front, back)));
    store<f32>(4 * place, <f32>(load<i32>(at) >> 4), SORTED_SAMPLE);
  }
}

/**
 * Adds each row's weight to its class's in CLASS_WEIGHTS, and lists the class and the weight in
 * `listed`, 16 bytes apart. The class is y, or `byCuts` the number of CLASS_CUTS that y is above.
 */
export function weighClasses(records: u32, rows: u32, count: u32, listed: u32, byCuts: u32): void {
  const cuts = v128.load(CLASS_CUTS);
  for (const end = rows + 4 * count; rows < end; rows += 4, listed += 16) {
    const record = records + (load<u32>(rows) << 4);
    const own = byCuts
      ? popcnt(i32x4.bitmask(f32x4.gt(v128.load_splat<f32>(record), cuts)))
      : <i32>load<f32>(record);
    const weight = <f64>load<f32>(record, 12);
    store<f64>(8 * own, load<f64>(8 * own, CLASS_WEIGHTS) + weight, CLASS_WEIGHTS);
    store<u32>(listed, 32 * own);
    store<f64>(listed, weight, 8);
  }
}

/**
 * Labels each row that `weighClasses` listed with its weight times its class's CLASS_LABELS. If the
 * labels replace the list, they are the first plane's, whose third float is a count of 1.
 */
export function labelClasses(listed: u32, count: u32, labels: u32): void {
  const counted = v128.and(f32x4(0, 0, 1, 0), i32x4.splat(-(<i32>(labels === listed))));
  for (const end = listed + 16 * count; listed < end; listed += 16, labels += 16) {
    const own = load<u32>(listed);
    const weight = v128.load_splat<f64>(listed, 8);
    const front = f32x4.demote_f64x2_zero(f64x2.mul(weight, v128.load(own, CLASS_LABELS)));
    const back = f32x4.demote_f64x2_zero(f64x2.mul(weight, v128.load(own, CLASS_LABELS + 16)));
    v128.store(labels, v128.or(i64x2.shuffle(front, back, 0, 2), counted));
  }
}
