/*
 * The mean c + exp(b₀ + x · b), with a free offset c. In those terms the loss has a long curved
 * valley, since a lower offset with smaller slopes is nearly the same line. It is straight in
 *
 *   mean = level + h (exp(u) − 1),   u = x · s / (1 + h),   h = eᵗ,
 *
 * where h is the level's height above the offset. As h grows, s becomes the slopes of a line. As it
 * shrinks, s becomes the exponents, so that their prior still rules out a spike through one row.
 * The coefficients are s, then t, then the level.
 */

import { splitRange } from "@causal/core/runtime";
import { addProduct, blockOf, matrixOf, mirrorLower, transposed } from "@causal/kernels";
import { addScaled } from "../dense/vectors.js";
import { type LinearModel, readPredictors } from "./model.js";
import type { Objective } from "./objective.js";
import { type Problem, toModel } from "./problem.js";
import type { BayesianModel } from "./relevance.js";

/** A priori the offset is near the least target: t is normal around 0 with this deviation. */
const HEIGHT_DEVIATION = 1.5;
const BLOCK_ROWS = 1024;

/** The problem's target must have mean 0 and least value −1. */
export function offsetCurve(problem: Problem): BayesianModel {
  const terms = problem.matrix.columns - 1;
  const precision = new Float64Array(terms + 2);
  precision[terms] = HEIGHT_DEVIATION ** -2;
  const slopes = Array.from({ length: terms }, (_, term) => term);
  return {
    objective: curveObjective(problem),
    start: new Float64Array(terms + 2),
    slopes,
    precision,
  };
}

/** The same curve as offset + unit × exp(x · b). */
export function curveModel(problem: Problem, coefficients: Float64Array): LinearModel {
  const { exponents, height, level } = readCurve(coefficients);
  const offset = problem.offset + problem.unit * (level - height);
  return toModel({ ...problem, offset, unit: problem.unit * height }, exponents);
}

function readCurve(coefficients: Float64Array): {
  exponents: Float64Array;
  height: number;
  level: number;
} {
  const terms = coefficients.length - 2;
  const height = Math.exp(coefficients[terms]);
  const exponents = coefficients
    .slice(0, -1)
    .map((slope, at) => (at < terms ? slope / (1 + height) : 0));
  return { exponents, height, level: coefficients[terms + 1] };
}

/** Its derivatives are g x by s, h (exp(u) − 1 − u g) by t and 1 by the level: g = exp(u) h / (1 + h). */
function curveObjective(problem: Problem): Objective {
  const { matrix, target, weights } = problem;
  const terms = matrix.columns - 1;
  const predictor = new Float64Array(1);
  return (coefficients) => {
    const { exponents, height, level } = readCurve(coefficients);
    const [growths, bends] = [new Float64Array(matrix.rows), new Float64Array(matrix.rows)];
    const gradient = new Float64Array(terms + 2);
    let loss = 0;
    for (let row = 0; row < matrix.rows; row++) {
      if (weights[row] === 0) continue;
      readPredictors(matrix.values, row, matrix.columns, exponents, predictor);
      const rise = Math.expm1(predictor[0]);
      growths[row] = ((1 + rise) * height) / (1 + height);
      bends[row] = height * (rise - predictor[0] * growths[row]);
      const residual = level + height * rise - target[row];
      const slope = weights[row] * residual;
      loss += (slope * residual) / 2;
      addScaled(gradient, 0, matrix.values, row * matrix.columns, terms, slope * growths[row]);
      gradient[terms] += slope * bends[row];
      gradient[terms + 1] += slope;
    }
    let hessian: Float64Array | undefined;
    return { loss, gradient, hessian: () => (hessian ??= derivativeGram(problem, growths, bends)) };
  };
}

/** The expected Hessian: the weighted Gram matrix of the derivatives. */
function derivativeGram(
  { matrix, weights }: Problem,
  growths: Float64Array,
  bends: Float64Array,
): Float64Array {
  const [terms, size] = [matrix.columns - 1, matrix.columns + 1];
  const hessian = matrixOf(size, size);
  const block = matrixOf(Math.min(BLOCK_ROWS, matrix.rows), size);
  for (const { start, end } of splitRange(matrix.rows, BLOCK_ROWS)) {
    block.values.fill(0);
    for (let row = start, at = 0; row < end; row++, at += size) {
      addScaled(block.values, at, matrix.values, row * matrix.columns, terms, growths[row]);
      block.values[at + terms] = bends[row];
      block.values[at + terms + 1] = 1;
    }
    const rows = blockOf(block, 0, 0, end - start, size);
    addProduct(hessian, transposed(rows), rows, {
      weights: weights.subarray(start, end),
      lowerOnly: true,
    });
  }
  mirrorLower(hessian);
  return hessian.values;
}
