import { gram, matrixOf, product, transposed } from "@causal/kernels";
import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { cholesky, inverse, logDeterminant, lowerOf } from "./cholesky.js";
import { solveRows } from "./triangular.js";

const waves = (rows, columns) =>
  matrixOf(
    rows,
    columns,
    Float64Array.from({ length: rows * columns }, (_, at) => Math.sin(at * at + 1)),
  );
const gap = (a, b) => a.reduce((most, value, at) => Math.max(most, Math.abs(value - b[at])), 0);

test.each([1, 5, 17, 70, 131])("a system of size %i is solved and inverted", (size) => {
  const matrix = gram(waves(2 * size, size));
  const system = cholesky(matrix.values.slice(), size);
  const reference = new CholeskyDecomposition(Matrix.from1DArray(size, size, matrix.values));
  const logs = reference.lowerTriangularMatrix.diag().map(Math.log);
  expect(logDeterminant(system)).toBeCloseTo(2 * logs.reduce((a, b) => a + b), 8);
  expect(gap(inverse(system), reference.solve(Matrix.eye(size)).to1DArray())).toBeLessThan(1e-10);

  const vector = waves(size, 1);
  const image = product(matrix, vector).values;
  system.solve(image);
  expect(gap(image, vector.values)).toBeLessThan(1e-10);

  const sides = waves(3, size);
  const images = product(
    sides,
    transposed(
      matrixOf(size, size, Float64Array.from(reference.lowerTriangularMatrix.to1DArray())),
    ),
  );
  solveRows(lowerOf(system), images);
  expect(gap(images.values, sides.values)).toBeLessThan(1e-10);
});

test("a singular matrix has no factor", () => {
  expect(cholesky(gram(waves(39, 40)).values, 40, 1e-10)).toBeUndefined();
});
