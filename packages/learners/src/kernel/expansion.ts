import { splitRange } from "@causal/core/runtime";
import { addProduct, blockOf, type Matrix, matrixOf, transposed } from "@causal/kernels";
import { curvedPart, type Kernel } from "./covariance.js";

/** A fitted function: f(x) = intercept + slopes·x + Σ coefficientᵢ g(x, pointᵢ), for each output. */
export interface Expansion {
  readonly kernel: Kernel;
  /** Point after point. */
  readonly points: Float64Array;
  readonly pointCount: number;
  /** Output after output, like `slopes`. */
  readonly coefficients: Float64Array;
  readonly slopes: Float64Array;
  readonly intercepts: Float64Array;
}

/** Rows at a time: their kernel values then stay in the cache. */
export const BLOCK_ROWS = 256;

/** f at each row of `x`, with one row of the result for each output. */
export function evaluate(expansion: Expansion, x: Matrix): Matrix {
  const { kernel, pointCount, coefficients, intercepts } = expansion;
  const outputs = intercepts.length;
  const points = matrixOf(pointCount, x.columns, expansion.points);
  const scores = matrixOf(outputs, x.rows);
  for (const [output, intercept] of intercepts.entries()) {
    scores.values.fill(intercept, output * x.rows, (output + 1) * x.rows);
  }
  addProduct(scores, matrixOf(outputs, x.columns, expansion.slopes), transposed(x));
  for (const { start, end } of splitRange(x.rows, BLOCK_ROWS)) {
    addProduct(
      blockOf(scores, 0, start, outputs, end - start),
      matrixOf(outputs, pointCount, coefficients),
      transposed(curvedPart(kernel, blockOf(x, start, 0, end - start, x.columns), points)),
    );
  }
  return scores;
}
