/*
 * A row that appears twice would vouch for itself in tuning, and the fit would learn it by heart.
 * So copies are merged into one row with their total weight. But where covariates take few values,
 * equal rows are separate observations. They are told apart by what else shares their covariates.
 */
import { Random } from "@causal/core/runtime";
import type { Sample } from "./sample.js";

/** Rows are copies if at least this share of the distinct rows have covariates of their own… */
const LEAST_DISTINCT = 0.9;
/** …and targets vary by less than this share of their variance among rows with equal covariates. */
const MOST_VARIANCE = 0.5;

/** For each row, the first one with the same key. */
function firstWithKey(keys: Float64Array): { firsts: Int32Array; distinct: number } {
  const order = Int32Array.from(keys.keys()).sort((a, b) => keys[a] - keys[b] || a - b);
  const firsts = new Int32Array(keys.length);
  let [first, distinct] = [-1, 0];
  for (const row of order) {
    if (first < 0 || keys[row] !== keys[first]) {
      first = row;
      distinct++;
    }
    firsts[row] = first;
  }
  return { firsts, distinct };
}

/** Adds a random projection of each row to its key: equal only for equal rows, all but surely. */
function addKeys(keys: Float64Array, values: ArrayLike<number>, random: Random): Float64Array {
  const direction = new Float64Array(values.length / keys.length).map(() => random.normal());
  return keys.map((key, row) => {
    let sum = key;
    for (let column = 0; column < direction.length; column++) {
      sum += direction[column] * values[row * direction.length + column];
    }
    return sum;
  });
}

/** Each row's original, or undefined if there are no copies. Copies never span given clusters. */
export function findOriginals(sample: Sample, withinClusters: boolean): Int32Array | undefined {
  const { x, y, clusters } = sample;
  const random = new Random(0, "copies");
  let keys = addKeys(new Float64Array(x.rows), x.values, random);
  if (withinClusters) keys = addKeys(keys, clusters, random);
  if (keys.toSorted().every((key, at, sorted) => key !== sorted[at - 1])) return undefined;
  const byCovariates = firstWithKey(keys);
  const { firsts, distinct } = firstWithKey(addKeys(keys, y.values, random));
  if (distinct === x.rows || byCovariates.distinct < LEAST_DISTINCT * distinct) return undefined;
  // The outputs' variances sum to 1, so two unrelated rows differ by 2 in mean square.
  let squares = 0;
  for (const [row, first] of byCovariates.firsts.entries()) {
    for (let output = 0; output < y.columns; output++) {
      squares += (y.values[row * y.columns + output] - y.values[first * y.columns + output]) ** 2;
    }
  }
  return squares < 2 * MOST_VARIANCE * (x.rows - byCovariates.distinct) ? firsts : undefined;
}
