import { Random, type Range, sharedArray } from "@causal/core/runtime";
import { type Matrix, matrixOf } from "@causal/kernels";

/** Training rows in standard units. */
export interface Sample {
  readonly x: Matrix;
  /** A column for each output. */
  readonly y: Matrix;
  /** Positive, with mean 1 over all the training rows. */
  readonly weights: Float64Array;
  /** Each row's cluster, or a number of its own. A cluster's rows are together. */
  readonly clusters: Int32Array;
}

/** A subsample keeps at least this many rows of each cluster in it, to show their likeness. */
const LEAST_CLUSTER_ROWS = 8;

export function takeRows({ values, columns }: Matrix, rows: ArrayLike<number>): Matrix {
  const result = new Float64Array(rows.length * columns);
  for (let at = 0, to = 0; at < rows.length; at++) {
    for (let from = rows[at] * columns, end = from + columns; from < end; from++) {
      result[to++] = values[from];
    }
  }
  return matrixOf(rows.length, columns, result);
}

export function selectSample({ x, y, weights, clusters }: Sample, rows: Int32Array): Sample {
  return {
    x: takeRows(x, rows),
    y: takeRows(y, rows),
    weights: Float64Array.from(rows, (row) => weights[row]),
    clusters: rows.map((row) => clusters[row]),
  };
}

/** The sample with each column times its scale, and without those whose scale is 0. */
export function rescale(sample: Sample, scales: Float64Array): Sample {
  const { values, rows, columns } = sample.x;
  const kept = Int32Array.from(scales.keys()).filter((column) => scales[column] > 0);
  const result = sharedArray(Float64Array, rows * kept.length);
  for (let row = 0, to = 0; row < rows; row++) {
    for (let at = 0; at < kept.length; at++) {
      result[to++] = scales[kept[at]] * values[row * columns + kept[at]];
    }
  }
  return { ...sample, x: matrixOf(rows, kept.length, result) };
}

/** The rows of each cluster. */
export function clusterRanges({ clusters }: Sample): Range[] {
  const ranges: Range[] = [];
  for (let start = 0, end = 1; end <= clusters.length; end++) {
    if (end < clusters.length && clusters[end] === clusters[start]) continue;
    ranges.push({ start, end });
    start = end;
  }
  return ranges;
}

export function isClustered({ clusters }: Sample): boolean {
  return clusters.some((cluster, row) => row > 0 && cluster === clusters[row - 1]);
}

export function isWeighted({ weights }: Sample): boolean {
  return weights.some((weight) => Math.abs(weight - 1) > 1e-9);
}

/** At most `most` rows, drawn by cluster. Large clusters are thinned, so that many are seen. */
export function subsample(sample: Sample, most: number, seed: number): Sample {
  if (sample.x.rows <= most) return sample;
  const random = new Random(seed, "subsample");
  const ranges = random.shuffle(clusterRanges(sample));
  const chosen: number[] = [];
  for (const [index, { start, end }] of ranges.entries()) {
    const room = most - chosen.length;
    if (room === 0) break;
    const share = Math.max(LEAST_CLUSTER_ROWS, Math.ceil(room / (ranges.length - index)));
    const members = random.shuffle(Array.from({ length: end - start }, (_, at) => start + at));
    chosen.push(...members.slice(0, Math.min(room, share)));
  }
  return selectSample(sample, Int32Array.from(chosen));
}
