// Triangular systems with many right-hand sides. Each routine halves its matrix, so that nearly
// all of its work is in products. Rows must be contiguous (`columnStep` 1).
import { blockOf, type Matrix, matrixOf, transposed } from "./matrix.js";
import { addProduct } from "./product.js";

/** At this size and below, plain loops beat a product. */
export const LEAF_SIZE = 16;

/** The blocks of a square matrix: two on the diagonal, and those below and above it. */
interface Quarters {
  readonly first: Matrix;
  readonly second: Matrix;
  readonly below: Matrix;
  readonly above: Matrix;
}

export function quarters(square: Matrix): Quarters {
  const half = 4 * Math.ceil(square.rows / 8);
  const rest = square.rows - half;
  return {
    first: blockOf(square, 0, 0, half, half),
    second: blockOf(square, half, half, rest, rest),
    below: blockOf(square, half, 0, rest, half),
    above: blockOf(square, 0, half, half, rest),
  };
}

function substitute(lower: Matrix, sides: Matrix): void {
  const factor = lower.values;
  const { values, rows, columns, rowStep } = sides;
  // Rows are the inner loop: they do not wait for each other, as the columns of one row do.
  for (let column = 0; column < columns; column++) {
    const line = lower.offset + column * lower.rowStep;
    const reciprocal = 1 / factor[line + column];
    for (let row = 0, at = sides.offset; row < rows; row++, at += rowStep) {
      let rest = values[at + column];
      for (let k = 0; k < column; k++) rest -= factor[line + k] * values[at + k];
      values[at + column] = rest * reciprocal;
    }
  }
}

/** Replaces each row b of `sides` by L⁻¹b. Only the lower triangle of `lower` is read. */
export function solveRows(lower: Matrix, sides: Matrix): void {
  if (lower.rows <= LEAF_SIZE) {
    substitute(lower, sides);
    return;
  }
  const { first, second, below } = quarters(lower);
  const solved = blockOf(sides, 0, 0, sides.rows, first.rows);
  const rest = blockOf(sides, 0, first.rows, sides.rows, second.rows);
  solveRows(first, solved);
  addProduct(rest, solved, transposed(below), { scale: -1 });
  solveRows(second, rest);
}

function invertInto(lower: Matrix, upper: Matrix): void {
  if (lower.rows <= LEAF_SIZE) {
    for (let k = 0; k < lower.rows; k++) upper.values[upper.offset + k * (upper.rowStep + 1)] = 1;
    substitute(lower, upper);
    return;
  }
  const from = quarters(lower);
  const to = quarters(upper);
  invertInto(from.first, to.first);
  invertInto(from.second, to.second);
  addProduct(to.above, to.first, transposed(from.below), { scale: -1, leftIsUpper: true });
  solveRows(from.second, to.above);
}

/** L⁻ᵀ, which is upper triangular. The squares of its row i sum to entry (i, i) of (LLᵀ)⁻¹. */
export function inverseTranspose(lower: Matrix): Matrix {
  const upper = matrixOf(lower.rows, lower.rows);
  invertInto(lower, upper);
  return upper;
}
