import { exponentiate, type Matrix, matrixOf, product, transposed } from "@causal/kernels";

export interface Shape {
  readonly kind: "rbf" | "polynomial";
  /** Of the polynomial. */
  readonly degree: number;
}

/**
 * k(x, z) = amplitude × g(x, z) + trend × x·z, where the curved part g is
 * exp(-Σ rⱼ (xⱼ - zⱼ)²) or (1 + Σ rⱼ xⱼ zⱼ)^degree, and the rⱼ are the relevances.
 */
export interface Kernel extends Shape {
  readonly relevances: Float64Array;
  readonly amplitude: number;
  readonly trend: number;
}

/** Rows with two more columns, so that a left row times a right row is g's exponent or base. */
function augment({ kind, relevances }: Kernel, points: Matrix, side: 0 | 1): Matrix {
  const { values, rows, columns, offset, rowStep } = points;
  const result = new Float64Array(rows * (columns + 2));
  const scales = relevances.map((value) => Math.sqrt(kind === "rbf" ? 2 * value : value));
  for (let row = 0, to = 0; row < rows; row++, to += 2) {
    let squares = 0;
    for (let column = 0, from = offset + row * rowStep; column < columns; column++) {
      const value = scales[column] * values[from + column];
      result[to++] = value;
      squares += value * value;
    }
    result[to + side] = kind === "rbf" ? -squares / 2 : 0.5;
    result[to + 1 - side] = 1;
  }
  return matrixOf(rows, columns + 2, result);
}

/** g between each row of `left` and each row of `right`. Their rows must be contiguous. */
export function curvedPart(kernel: Kernel, left: Matrix, right: Matrix): Matrix {
  const result = product(augment(kernel, left, 0), transposed(augment(kernel, right, 1)));
  const { values } = result;
  if (kernel.kind === "rbf") {
    exponentiate(values);
    return result;
  }
  for (let at = 0; at < values.length; at++) {
    let power = 1;
    for (let count = kernel.degree; count > 0; count--) power *= values[at];
    values[at] = power;
  }
  return result;
}
