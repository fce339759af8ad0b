const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;

/** A digit of a float's high word. With these bits flipped, words order as unsigned integers do. */
function digitOf(high: number, shift: number): number {
  return ((high ^ ((high >> 31) | (1 << 31))) >>> shift) & (DIGITS - 1);
}

/**
 * Sorts by each float's high word, a digit at a time, and then within the runs that share one. That
 * is several times as fast as `sort`. There must be no NaN, and `values` is overwritten.
 */
export function sortNumbers(values: Float64Array): Float64Array {
  if (values.length < DIGITS) return values.sort();
  let from = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  let to: Int32Array = new Int32Array(from.length);
  const starts = new Int32Array(DIGITS + 1);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    starts.fill(0);
    for (let at = 1; at < from.length; at += 2) starts[digitOf(from[at], shift) + 1] += 2;
    for (let digit = 1; digit < DIGITS; digit++) starts[digit] += starts[digit - 1];
    for (let at = 0; at < from.length; at += 2) {
      const digit = digitOf(from[at + 1], shift);
      const place = starts[digit];
      starts[digit] = place + 2;
      to[place] = from[at];
      to[place + 1] = from[at + 1];
    }
    [from, to] = [to, from];
  }
  const sorted = new Float64Array(from.buffer, from.byteOffset, values.length);
  for (let start = 0, end = 1; start < sorted.length; start = end++) {
    let ascends = true;
    for (; end < sorted.length && from[2 * end + 1] === from[2 * start + 1]; end++) {
      ascends &&= sorted[end - 1] <= sorted[end];
    }
    if (!ascends) sorted.subarray(start, end).sort();
  }
  return sorted;
}
