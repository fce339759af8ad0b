import { CELL_ROW_BYTES, CELLS, EXTRA, PLANE_BYTES, PLANE_COUNT, PLANE_LIMITS } from "./layout";

/** The squares that are gains, and all ones, which is NaN, for a count that is out of bounds. */
function contribution(sums: v128, most: v128, isGain: v128): v128 {
  const squares = f32x4.mul(sums, sums);
  return v128.or(v128.and(squares, isGain), f32x4.gt(squares, most));
}

function addAcross(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(i32x4.shuffle(c, d, 0, 4, 1, 5), i32x4.shuffle(c, d, 2, 6, 3, 7));
  return f32x4.add(i64x2.shuffle(ab, cd, 0, 2), i64x2.shuffle(ab, cd, 1, 3));
}

/** Adds to EXTRA, for four lanes and each cut, what the planes after the first have to say. */
export function addPlanes(histogram: u32, column: u32, first: u32, last: u32): void {
  let limits = PLANE_LIMITS;
  for (let left = load<u32>(histogram, PLANE_COUNT); left > 1; left--) {
    column += load<u32>(histogram, PLANE_BYTES);
    const most = v128.load(limits, 16);
    const isGain = v128.load(limits, 32);
    let a = v128.load(limits);
    let b = a;
    let c = a;
    let d = a;
    for (let cell = first; cell <= last; cell++) {
      const at = column + cell * CELL_ROW_BYTES;
      a = f32x4.add(a, v128.load(at, CELLS));
      b = f32x4.add(b, v128.load(at, CELLS + 16));
      c = f32x4.add(c, v128.load(at, CELLS + 32));
      d = f32x4.add(d, v128.load(at, CELLS + 48));
      const sums = addAcross(
        contribution(a, most, isGain),
        contribution(b, most, isGain),
        contribution(c, most, isGain),
        contribution(d, most, isGain),
      );
      v128.store(16 * cell, f32x4.add(v128.load(16 * cell, EXTRA), sums), EXTRA);
    }
    limits += 48;
  }
}

export { addAcross };
