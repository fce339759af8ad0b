// The corner of a matrix of doubles, whose rows lie `step` bytes apart. Its size is a multiple of four.

function sumPair(values: v128): f64 {
  return f64x2.extract_lane(values, 0) + f64x2.extract_lane(values, 1);
}

/** target = matrix × vector */
export function multiplySquare(matrix: u32, step: u32, size: u32, vector: u32, target: u32): void {
  for (const end = target + 8 * size; target < end; target += 32, matrix += 4 * step) {
    let a = f64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let at: u32 = 0;
    do {
      const values = v128.load(vector + at);
      const first = matrix + at;
      a = f64x2.add(a, f64x2.mul(values, v128.load(first)));
      b = f64x2.add(b, f64x2.mul(values, v128.load(first + step)));
      c = f64x2.add(c, f64x2.mul(values, v128.load(first + 2 * step)));
      d = f64x2.add(d, f64x2.mul(values, v128.load(first + 3 * step)));
      at += 16;
    } while (at < 8 * size);
    store<f64>(target, sumPair(a));
    store<f64>(target, sumPair(b), 8);
    store<f64>(target, sumPair(c), 16);
    store<f64>(target, sumPair(d), 24);
  }
}

/** matrix += scale × vector × vectorᵀ */
export function addOuter(matrix: u32, step: u32, size: u32, vector: u32, scale: f64): void {
  for (let row: u32 = 0; row < size; row++, matrix += step) {
    const factor = f64x2.splat(scale * load<f64>(vector + 8 * row));
    let at: u32 = 0;
    do {
      const to = matrix + at;
      const from = vector + at;
      v128.store(to, f64x2.add(v128.load(to), f64x2.mul(factor, v128.load(from))));
      v128.store(to, f64x2.add(v128.load(to, 16), f64x2.mul(factor, v128.load(from, 16))), 16);
      at += 32;
    } while (at < 8 * size);
  }
}
