/**
 * Solves small positive definite systems in place. It runs once per node or row, so unlike a
 * matrix library it allocates nothing, and it leaves the workspace alone.
 */
export class Cholesky {
  /** Before `factor`, write the lower triangle here, row by row with `size` to a row. */
  readonly matrix: Float64Array;
  readonly size: number;

  constructor(size: number, matrix: Float64Array = new Float64Array(size * size)) {
    this.size = size;
    this.matrix = matrix;
  }

  /** Returns false if some variable keeps less than `tolerance` of its own diagonal. */
  factor(tolerance: number): boolean {
    const { matrix, size } = this;
    for (let row = 0; row < size; row++) {
      for (let column = 0; column <= row; column++) {
        const entry = matrix[row * size + column];
        let rest = entry;
        for (let k = 0; k < column; k++) rest -= matrix[row * size + k] * matrix[column * size + k];
        if (column < row) matrix[row * size + column] = rest / matrix[column * size + column];
        else if (rest > tolerance * entry && rest > 0) matrix[row * size + row] = Math.sqrt(rest);
        else return false;
      }
    }
    return true;
  }

  /** Replaces a right-hand side by the solution. */
  solve(vector: Float64Array): void {
    const { matrix, size } = this;
    for (let row = 0; row < size; row++) {
      let rest = vector[row];
      for (let k = 0; k < row; k++) rest -= matrix[row * size + k] * vector[k];
      vector[row] = rest / matrix[row * size + row];
    }
    for (let row = size - 1; row >= 0; row--) {
      let rest = vector[row];
      for (let k = row + 1; k < size; k++) rest -= matrix[k * size + row] * vector[k];
      vector[row] = rest / matrix[row * size + row];
    }
  }
}
