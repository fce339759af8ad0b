import { type Study, weightedMean } from "@causal/core";

/** How the rows count. A Study is one. */
export type Sample = Pick<Study, "rowCount" | "weights" | "clusters">;

export interface Difference {
  /** The first's mean loss minus the second's. Below 0, the first is better. */
  readonly difference: number;
  readonly stdError: number;
}

/** Each row's mean squared error, from one or more whole runs of the rows. */
export function rowLosses(errors: Float64Array, rowCount: number): Float64Array {
  const losses = new Float64Array(rowCount);
  const runs = errors.length / rowCount;
  for (let at = 0; at < errors.length; at++) losses[at % rowCount] += errors[at] ** 2 / runs;
  return losses;
}

/**
 * Compares losses on the same rows, which cancels the noise that they share. The variance is
 * C / (C − 1) × Σ (a unit's total of g (d − d̄) / Σ g)², over the C clusters or rows with weight.
 */
export function pairedDifference(
  first: Float64Array,
  second: Float64Array,
  { rowCount, weights, clusters }: Sample,
): Difference {
  const gaps = first.map((loss, row) => loss - second[row]);
  const difference = weightedMean(gaps, weights);
  const totals = new Float64Array(clusters?.count ?? rowCount);
  const isCounted = new Uint8Array(totals.length);
  let totalWeight = 0;
  for (let row = 0; row < rowCount; row++) {
    const weight = weights ? weights[row] : 1;
    const unit = clusters ? clusters.codes[row] : row;
    totals[unit] += weight * (gaps[row] - difference);
    if (weight > 0) isCounted[unit] = 1;
    totalWeight += weight;
  }
  const units = isCounted.reduce((sum, counted) => sum + counted, 0);
  const squares = totals.reduce((sum, total) => sum + (total / totalWeight) ** 2, 0);
  return { difference, stdError: Math.sqrt((squares * units) / Math.max(1, units - 1)) };
}

/** The same rows, with no weight on those in one fold. */
export function withoutFold(
  { rowCount, weights, clusters }: Sample,
  foldOfRow: Int32Array,
  fold: number,
): Sample {
  const kept = new Float64Array(rowCount).map((_, row) =>
    foldOfRow[row] === fold ? 0 : (weights?.[row] ?? 1),
  );
  return { rowCount, clusters, weights: kept };
}
