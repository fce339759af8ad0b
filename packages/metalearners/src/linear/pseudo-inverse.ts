/*
 * The pseudo-inverse of a Gram matrix. Cholesky's method with pivoting gives G = LLᵀ, where L has a
 * triangle L₁ for the independent variables and rows L₂ for the others. With R = (L₁⁻ᵀ; 0), the rows
 * of (0, I) − L₂Rᵀ span the null space. If N is an orthonormal basis of that, and P = I − NNᵀ,
 *
 *   G⁺ = (PR)(PR)ᵀ.
 */
import {
  addProduct,
  type Cholesky,
  cholesky,
  gram,
  inverseTranspose,
  lowerOf,
  type Matrix,
  matrixOf,
  product,
  solveRows,
  transposed,
} from "@causal/kernels";

export interface PseudoInverse {
  /** G⁺. */
  readonly inverse: Matrix;
  /** Its columns span the combinations of coefficients that the rows do not determine. */
  readonly undetermined: Matrix;
  readonly rank: number;
}

/** With a unit diagonal, a smaller pivot is collinearity up to rounding. */
const LEAST_PIVOT = 1e-10;

/**
 * `total` is the rows' weight. Regressors are first brought to one size, so that a rare level is not
 * taken for collinearity.
 */
export function pseudoInverse({ values, rows: size }: Matrix, total: number): PseudoInverse {
  const scales = new Float64Array(size).map(
    (_, at) => 1 / Math.sqrt(values[at * (size + 1)] || total),
  );
  const scaled = values.map(
    (value, at) => value * scales[at % size] * scales[Math.floor(at / size)],
  );
  const { lower, kept, dropped } = factorWithPivots(scaled, size);
  const rank = kept.length;
  const rowsOf = (variables: readonly number[]): Matrix => {
    const result = matrixOf(variables.length, rank);
    for (const [at, variable] of variables.entries()) {
      result.values.set(lower.subarray(variable * size, variable * size + rank), at * rank);
    }
    return result;
  };
  const upper = inverseTranspose(rowsOf(kept)).values;
  const root = matrixOf(size, rank);
  for (const [at, variable] of kept.entries()) {
    root.values.set(upper.subarray(at * rank, (at + 1) * rank), variable * rank);
  }

  const basis = product(root, transposed(rowsOf(dropped)), { scale: -1 });
  for (const [at, variable] of dropped.entries()) basis.values[variable * basis.columns + at] = 1;
  solveRows(lowerOf(cholesky(gram(basis).values, basis.columns) as Cholesky), basis);
  addProduct(root, basis, product(transposed(basis), root), { scale: -1 });
  return {
    inverse: gram(transposed(scaleRows(root, scales, 1))),
    undetermined: scaleRows(basis, scales, Math.sqrt(total)),
    rank,
  };
}

function scaleRows(matrix: Matrix, scales: Float64Array, factor: number): Matrix {
  const values = matrix.values.map(
    (value, at) => value * factor * scales[Math.floor(at / matrix.columns)],
  );
  return { ...matrix, values };
}

/** `lower` has a row of `size` values for each variable, and a column for each one that is kept. */
function factorWithPivots(
  matrix: Float64Array,
  size: number,
): { lower: Float64Array; kept: number[]; dropped: number[] } {
  const lower = new Float64Array(size * size);
  const rests = new Float64Array(size).map((_, at) => matrix[at * (size + 1)]);
  const [kept, dropped]: number[][] = [[], [...rests.keys()]];
  for (let step = 0; step < size; step++) {
    const pivot = dropped.reduce((best, other) => (rests[other] > rests[best] ? other : best));
    if (!(rests[pivot] > LEAST_PIVOT)) break;
    kept.push(...dropped.splice(dropped.indexOf(pivot), 1));
    const diagonal = Math.sqrt(rests[pivot]);
    lower[pivot * size + step] = diagonal;
    for (const variable of dropped) {
      let rest = matrix[pivot * size + variable];
      for (let k = 0; k < step; k++) rest -= lower[variable * size + k] * lower[pivot * size + k];
      lower[variable * size + step] = rest / diagonal;
      rests[variable] -= (rest / diagonal) ** 2;
    }
  }
  return { lower, kept, dropped };
}
