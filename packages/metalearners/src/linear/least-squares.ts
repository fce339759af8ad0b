/*
 * Weighted least squares with sandwich covariances. With G = Σ g x xᵀ and residuals r, the
 * coefficients are G⁺ Σ g x y and their covariance is G⁺ M G⁺, where M is
 *
 *   by row (HC3):      Σ (g r / (1 − h))² x xᵀ, with the leverage h = g xᵀ G⁺ x
 *   by cluster (CR1):  C / (C − 1) × (n − 1) / (n − rank) × Σ s sᵀ, with s a cluster's Σ g r x.
 */
import type { Folds } from "@causal/core";
import { type Matrix, matrixOf, mirrorLower, product } from "@causal/kernels";
import { type PseudoInverse, pseudoInverse } from "./pseudo-inverse.js";
import { SparseVector } from "./sparse-vector.js";

export interface Problem {
  readonly size: number;
  /** The rows to fit, each with positive weight, and a cluster's next to each other. */
  readonly rows: Uint32Array;
  readonly weights?: Float64Array;
  readonly clusters?: Int32Array;
  /** Appends a row's regressors to an empty vector, and returns its response. */
  read(row: number, regressors: SparseVector): number;
}

/** Sums over some rows: the lower triangle of G, Σ g x y, Σ g and Σ g y². */
interface Sums {
  readonly gram: Float64Array;
  readonly moments: Float64Array;
  readonly total: number;
  readonly squares: number;
}

export interface Estimate extends PseudoInverse {
  readonly coefficients: Float64Array;
}

export interface Solution extends Estimate {
  /** M by row, and then by cluster if there are clusters. */
  readonly meats: readonly Matrix[];
  /** Without the i-th of the `rows`, the coefficients are less by G⁺ x × pulls[i]. */
  readonly pulls: Float64Array;
  /** The rows that are fitted exactly: each alone determines some combination of coefficients. */
  readonly exactRows: readonly number[];
  readonly clusterCount?: number;
  /** The mean square of the response. */
  readonly meanSquare: number;
}

/** Past this leverage, a row is fitted exactly and its residual says nothing of its noise. */
const MOST_LEVERAGE = 1 - 1e-6;

export function leastSquares(problem: Problem): Solution {
  const sums = sumRows(problem);
  const estimate = solve(sums);
  const byCluster = problem.clusters && clusterMeat(problem, estimate.coefficients, estimate.rank);
  const { meat, pulls, exactRows } = rowMeat(problem, estimate, sums);
  return {
    ...estimate,
    pulls,
    exactRows,
    meats: byCluster ? [meat, byCluster.meat] : [meat],
    clusterCount: byCluster?.count,
    meanSquare: sums.squares / sums.total,
  };
}

/** The fit to all the folds but each in turn, from one pass over the rows. */
export function* withoutEachFold(problem: Problem, { count, ofRow }: Folds): Generator<Estimate> {
  const parts = Array.from({ length: count }, (_, fold) =>
    sumRows({ ...problem, rows: problem.rows.filter((row) => ofRow[row] === fold) }),
  );
  // Taking a fold from the whole would leave rounding where a level has no other rows.
  for (const own of parts) yield solve(parts.filter((part) => part !== own).reduce(addSums));
}

function addSums(first: Sums, second: Sums): Sums {
  return {
    gram: first.gram.map((value, at) => value + second.gram[at]),
    moments: first.moments.map((value, at) => value + second.moments[at]),
    total: first.total + second.total,
    squares: first.squares + second.squares,
  };
}

function sumRows(problem: Problem): Sums {
  const { size } = problem;
  const gram = new Float64Array(size * size);
  const moments = new Float64Array(size);
  let [total, squares] = [0, 0];
  forEachRow(problem, (regressors, response, weight) => {
    regressors.addSquareTo(gram, weight);
    regressors.addTo(moments, weight * response);
    total += weight;
    squares += weight * response * response;
  });
  return { gram, moments, total, squares };
}

function solve({ gram, moments, total }: Sums): Estimate {
  const size = moments.length;
  const inverted = pseudoInverse(toSymmetric(gram, size), total || 1);
  const coefficients = product(inverted.inverse, matrixOf(size, 1, moments)).values;
  return { ...inverted, coefficients };
}

export function forEachRow(
  { size, rows, weights, read }: Problem,
  visit: (regressors: SparseVector, response: number, weight: number, index: number) => void,
): void {
  const regressors = new SparseVector(size);
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    regressors.clear();
    visit(regressors, read(row, regressors), weights ? weights[row] : 1, index);
  }
}

/** Fills in the upper triangle, in place. */
function toSymmetric(triangle: Float64Array, size: number): Matrix {
  const matrix = matrixOf(size, size, triangle);
  mirrorLower(matrix);
  return matrix;
}

/** A row that is fitted exactly, such as a level's only one, is given the others' mean noise. */
function rowMeat(
  problem: Problem,
  estimate: Estimate,
  { gram }: Sums,
): { meat: Matrix } & Pick<Solution, "pulls" | "exactRows"> {
  const { size, rows } = problem;
  const { coefficients } = estimate;
  const inverse = estimate.inverse.values;
  const pulls = new Float64Array(rows.length);
  const exactRows: number[] = [];
  const [meat, exact] = [new Float64Array(size * size), new Float64Array(size * size)];
  let [squares, freedom] = [0, 0];
  forEachRow(problem, (regressors, response, weight, index) => {
    const leverage = weight * regressors.quadraticForm(inverse);
    if (leverage > MOST_LEVERAGE) {
      exactRows.push(rows[index]);
      pulls[index] = exactPull(regressors, coefficients, inverse, gram);
      return regressors.addSquareTo(exact, weight * weight);
    }
    const residual = response - regressors.dot(coefficients);
    pulls[index] = (weight * residual) / (1 - leverage);
    regressors.addSquareTo(meat, pulls[index] ** 2);
    squares += weight * residual * residual;
    freedom += weight * (1 - leverage);
  });
  const whole = meat.map((value, at) => value + (exact[at] * squares) / freedom);
  return { meat: toSymmetric(whole, size), pulls, exactRows };
}

/** Without an exactly fitted row, nothing determines the direction G⁺ x, so it is projected out. */
function exactPull(
  regressors: SparseVector,
  coefficients: Float64Array,
  inverse: Float64Array,
  gram: Float64Array,
): number {
  const { size } = regressors;
  let [along, length] = [0, 0];
  for (let at = 0; at < size; at++) {
    const direction = regressors.dot(inverse, at * size);
    along += gram[at * (size + 1)] * direction * coefficients[at];
    length += gram[at * (size + 1)] * direction * direction;
  }
  return along / length;
}

function clusterMeat(
  problem: Problem,
  coefficients: Float64Array,
  rank: number,
): { meat: Matrix; count: number } {
  const { size, rows } = problem;
  const clusters = problem.clusters as Int32Array;
  const meat = new Float64Array(size * size);
  const sums = new Float64Array(size);
  const score = new SparseVector(size);
  let count = 0;
  forEachRow(problem, (regressors, response, weight, index) => {
    regressors.addTo(sums, weight * (response - regressors.dot(coefficients)));
    if (index + 1 < rows.length && clusters[rows[index + 1]] === clusters[rows[index]]) return;
    score.clear();
    for (let position = 0; position < size; position++) score.append(position, sums[position]);
    score.addSquareTo(meat, 1);
    sums.fill(0);
    count++;
  });
  const correction = (count / (count - 1)) * ((rows.length - 1) / (rows.length - rank));
  return {
    meat: toSymmetric(
      meat.map((value) => value * correction),
      size,
    ),
    count,
  };
}
