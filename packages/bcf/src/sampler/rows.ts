import { sharedArray } from "@causal/core/runtime";
import { type BinMatrix, type Binning, transpose } from "@causal/trees/engine";
import { type ColumnCuts, padded, type Rows } from "./model.js";

/** In a column with missing values, the prior probability of parting those from the rest. */
const MISSING_SHARE = 0.2;
/** This share of a threshold's prior is even over the column's range, and the rest over its edges. */
const RANGE_SHARE = 0.5;

export interface Observations {
  readonly binning: Binning;
  readonly matrix: BinMatrix;
  /** The rows of each group. */
  readonly groups: readonly Uint32Array[];
  readonly outcome: Float64Array;
  readonly precision?: Float64Array;
  readonly clusters?: { readonly codes: ArrayLike<number>; readonly count: number };
}

/** Lays the rows out as the sampler reads them. */
export function arrangeRows(data: Observations): Rows {
  const { matrix, groups, precision, clusters } = data;
  const starts = [0];
  for (const [group, rows] of groups.entries()) starts.push(starts[group] + padded(rows.length));
  const length = starts[groups.length];
  const arrange = <Values extends Uint8Array | Int32Array | Float32Array>(
    values: ArrayLike<number>,
    to: Values,
  ): Values => {
    for (const [group, rows] of groups.entries()) {
      for (let at = 0; at < rows.length; at++) to[starts[group] + at] = values[rows[at]];
    }
    return to;
  };
  const byColumn = new Uint8Array(matrix.bins.length);
  const { highest, hasMissing } = transpose(matrix, byColumn);
  const bins = sharedArray(Uint8Array, length * matrix.columnCount);
  const cuts = data.binning.map((binning, column): ColumnCuts => {
    arrange(byColumn.subarray(column * matrix.rowCount), bins.subarray(column * length));
    const isCategory = !("edges" in binning);
    const cumulative = cutPrior(
      isCategory ? new Float64Array(0) : binning.edges,
      hasMissing[column],
    );
    return { isCategory, highest: highest[column], cumulative };
  });
  return {
    starts,
    counts: groups.map((rows) => rows.length),
    bins,
    cuts,
    outcome: arrange(data.outcome, sharedArray(Float32Array, length)),
    precision: precision && arrange(precision, sharedArray(Float32Array, length)),
    clusters: clusters && {
      codes: arrange(clusters.codes, sharedArray(Int32Array, length)),
      count: clusters.count,
    },
  };
}

/** A sparse tail has few edges however they are spaced, so a wide gap gets more of the prior. */
function cutPrior(edges: Float64Array, hasMissing: number): Float64Array {
  const last = edges.length - 1;
  const widths = edges.map(
    (_, at) => edges[Math.min(last, at + 1)] / 2 - edges[Math.max(0, at - 1)] / 2,
  );
  const range = edges[last] - edges[0];
  const rangeShare = range > 0 && Number.isFinite(range) ? RANGE_SHARE : 0;
  const cumulative = new Float64Array(edges.length + 1);
  cumulative[0] = edges.length === 0 ? 1 : hasMissing * MISSING_SHARE;
  for (let at = 0; at <= last; at++) {
    const byRange = rangeShare && (rangeShare * widths[at]) / range;
    const share = byRange + (1 - rangeShare) / edges.length;
    cumulative[at + 1] = cumulative[at] + (1 - cumulative[0]) * share;
  }
  return cumulative;
}

/** Whether a column's rows can be told apart at all. */
export function varies({ bins, starts, counts }: Rows, column: number): boolean {
  const own = bins.subarray(column * starts[counts.length]);
  return counts.some((count, group) =>
    own.subarray(starts[group], starts[group] + count).some((bin) => bin !== own[0]),
  );
}
