/** c₀ + c₁r + c₂r² + c₃r³, from four doubles at `terms`. */
function cubic(terms: u32, r: v128, square: v128): v128 {
  const low = f64x2.add(v128.load_splat<f64>(terms), f64x2.mul(r, v128.load_splat<f64>(terms, 8)));
  const high = f64x2.add(
    v128.load_splat<f64>(terms, 16),
    f64x2.mul(r, v128.load_splat<f64>(terms, 24)),
  );
  return f64x2.add(low, f64x2.mul(square, high));
}

/**
 * Replaces doubles x, two at a time, by eˣ = 2ᵏeʳ, where k is the whole number nearest x / ln 2.
 * `constants` holds the least x that does not give 0, 1 / ln 2, a number whose addition rounds to
 * k and leaves its biased exponent in the low bits, ln 2 in two parts, and 13 terms of eʳ's series.
 */
export function exponentiate(values: u32, count: u32, constants: u32): void {
  for (const end = values + 8 * count; values < end; values += 16) {
    const x = v128.load(values);
    const rounder = v128.load_splat<f64>(constants, 16);
    const rounded = f64x2.add(f64x2.mul(x, v128.load_splat<f64>(constants, 8)), rounder);
    const k = f64x2.sub(rounded, rounder);
    let r = f64x2.sub(x, f64x2.mul(k, v128.load_splat<f64>(constants, 24)));
    r = f64x2.sub(r, f64x2.mul(k, v128.load_splat<f64>(constants, 32)));
    const square = f64x2.mul(r, r);
    const fourth = f64x2.mul(square, square);
    let sum = f64x2.mul(fourth, v128.load_splat<f64>(constants, 136));
    sum = f64x2.mul(fourth, f64x2.add(sum, cubic(constants + 104, r, square)));
    sum = f64x2.mul(fourth, f64x2.add(sum, cubic(constants + 72, r, square)));
    sum = f64x2.add(sum, cubic(constants + 40, r, square));
    const kept = f64x2.ge(x, v128.load_splat<f64>(constants));
    v128.store(values, v128.and(kept, f64x2.mul(sum, i64x2.shl(rounded, 52))));
  }
}
