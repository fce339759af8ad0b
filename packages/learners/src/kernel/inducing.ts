import { Random } from "@causal/core/runtime";
import { type Matrix, matrixOf } from "@causal/kernels";

/** A point sums up at least this many rows, so that it is none of them. */
const GROUP_ROWS = 5;

interface Moments {
  readonly means: Float64Array;
  readonly variances: Float64Array;
}

function measure({ values, columns }: Matrix, rows: Int32Array): Moments {
  const [means, squares] = [new Float64Array(columns), new Float64Array(columns)];
  for (const row of rows) {
    for (let column = 0; column < columns; column++) {
      const value = values[row * columns + column];
      means[column] += value / rows.length;
      squares[column] += (value * value) / rows.length;
    }
  }
  return { means, variances: squares.map((square, at) => Math.max(0, square - means[at] ** 2)) };
}

/** Cuts rows into equal groups of neighbours, always across the column that is widest to the kernel. */
function divide(x: Matrix, relevances: Float64Array, rows: Int32Array, count: number): Moments[] {
  const moments = measure(x, rows);
  if (count === 1) return [moments];
  const widths = moments.variances.map((variance, column) => variance * relevances[column]);
  const widest = widths.indexOf(Math.max(...widths));
  rows.sort((a, b) => x.values[a * x.columns + widest] - x.values[b * x.columns + widest]);
  const half = count >> 1;
  const cut = Math.round((rows.length * half) / count);
  return [
    ...divide(x, relevances, rows.subarray(0, cut), half),
    ...divide(x, relevances, rows.subarray(cut), count - half),
  ];
}

/**
 * Points for a low-rank fit: the centres of groups of neighbouring rows. Where rows are too few
 * for that many groups, the others are drawn from a normal distribution fitted to each group.
 */
export function inducingPoints(
  x: Matrix,
  relevances: Float64Array,
  rank: number,
  seed: number,
): Matrix {
  const groupCount = Math.min(rank, Math.floor(x.rows / GROUP_ROWS));
  if (groupCount === 0 || x.columns === 0) return matrixOf(0, x.columns);
  const random = new Random(seed, "inducing points");
  const rows = random.shuffle(new Int32Array(x.rows).map((_, row) => row));
  const groups = divide(x, relevances, rows.subarray(0, rank * GROUP_ROWS), groupCount);
  const points = matrixOf(rank, x.columns);
  for (let point = 0; point < rank; point++) {
    const { means, variances } = groups[point % groupCount];
    const drawn = (mean: number, at: number): number =>
      mean + Math.sqrt(variances[at]) * random.normal();
    points.values.set(point < groupCount ? means : means.map(drawn), point * x.columns);
  }
  return points;
}
