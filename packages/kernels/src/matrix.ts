/** A view of doubles: entry (i, j) is `values[offset + i * rowStep + j * columnStep]`. */
export interface Matrix {
  readonly values: Float64Array;
  readonly rows: number;
  readonly columns: number;
  readonly offset: number;
  readonly rowStep: number;
  readonly columnStep: number;
}

/** Values stored row by row, zeros if none are given. For columns, transpose the view. */
export function matrixOf(
  rows: number,
  columns: number,
  values: Float64Array = new Float64Array(rows * columns),
): Matrix {
  return { values, rows, columns, offset: 0, rowStep: columns, columnStep: 1 };
}

export function transposed(matrix: Matrix): Matrix {
  const { values, rows, columns, offset, rowStep, columnStep } = matrix;
  return { values, rows: columns, columns: rows, offset, rowStep: columnStep, columnStep: rowStep };
}

/** The `rows` × `columns` entries from (`row`, `column`) on, sharing their values with `matrix`. */
export function blockOf(
  matrix: Matrix,
  row: number,
  column: number,
  rows: number,
  columns: number,
): Matrix {
  const { values, rowStep, columnStep } = matrix;
  const offset = matrix.offset + row * rowStep + column * columnStep;
  return { values, rows, columns, offset, rowStep, columnStep };
}

/** Copies the lower triangle of a square matrix to the upper one. */
export function mirrorLower({ values, rows, offset, rowStep, columnStep }: Matrix): void {
  for (let row = 1; row < rows; row++) {
    for (let column = 0; column < row; column++) {
      const entry = values[offset + row * rowStep + column * columnStep];
      values[offset + column * rowStep + row * columnStep] = entry;
    }
  }
}
