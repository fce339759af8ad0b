import { expect, test } from "vitest";
import { addProduct, blockOf, gram, matrixOf, product, transposed } from "./index.js";

// Small whole numbers, so that every order of summation is exact.
const filled = (rows, columns, salt) =>
  matrixOf(
    rows,
    columns,
    Float64Array.from({ length: rows * columns }, (_, at) => ((at * at + salt * at) % 13) - 6),
  );
const entry = (m, row, column) => m.values[m.offset + row * m.rowStep + column * m.columnStep];

function slowProduct(left, right, weights) {
  return Float64Array.from({ length: left.rows * right.columns }, (_, at) => {
    const [row, column] = [Math.floor(at / right.columns), at % right.columns];
    let sum = 0;
    for (let k = 0; k < left.columns; k++) {
      sum += entry(left, row, k) * entry(right, k, column) * (weights?.[k] ?? 1);
    }
    return sum;
  });
}
const same = (a, b) => a.length === b.length && a.every((value, at) => value === b[at]);

test.each([
  [1, 1, 1],
  [3, 0, 2],
  [5, 7, 3],
  [390, 9, 387],
  [6, 600, 9],
])("a %i × %i matrix times one of %i columns equals the triple loop", (rows, depth, columns) => {
  const left = filled(rows, depth, 1);
  const right = transposed(filled(columns, depth, 2));
  expect(same(product(left, right).values, slowProduct(left, right))).toBe(true);
});

test("a weighted Gram matrix equals the triple loop in both triangles", () => {
  const matrix = filled(1000, 11, 3);
  const weights = filled(1000, 1, 4).values;
  expect(same(gram(matrix, weights).values, slowProduct(transposed(matrix), matrix, weights))).toBe(
    true,
  );
});

test("a triangular product changes only the lower triangle of its block", () => {
  const size = 401;
  const upper = filled(size, size, 5);
  for (let row = 0; row < size; row++) upper.values.fill(0, row * size, row * size + row);
  const whole = matrixOf(size + 1, size + 1);
  const options = { scale: -2, lowerOnly: true, leftIsUpper: true };
  addProduct(blockOf(whole, 1, 1, size, size), upper, transposed(upper), options);
  const full = product(upper, transposed(upper));
  const expected = whole.values.map((_, at) => {
    const [row, column] = [Math.floor(at / (size + 1)), at % (size + 1)];
    return column >= 1 && column <= row ? -2 * entry(full, row - 1, column - 1) : 0;
  });
  expect(same(whole.values, expected)).toBe(true);
});
