/*
 * The Bayesian bootstrap (Rubin 1981). In each draw every unit, a row or a cluster, gets a fresh
 * exponential weight. An average under those weights is a draw of the population's average.
 *
 * A weight is looked up by a multiply-shift hash of the unit's random key, so that none is stored
 * and it does not matter how the rows are cut into blocks.
 */
import { Random } from "@causal/core/runtime";

const TABLE_BITS = 12;
const QUANTILES = Float64Array.from(
  { length: 2 ** TABLE_BITS },
  (_, at) => -Math.log((at + 0.5) / 2 ** TABLE_BITS),
);

/** A key for each row. Rows of one cluster share theirs. */
export function unitKeys(rowCount: number, clusterCodes?: Int32Array): Int32Array {
  const random = new Random(0, "bootstrap units");
  const keys = new Int32Array(rowCount).map(() => random.bits());
  return clusterCodes ? clusterCodes.map((code) => keys[code]) : keys;
}

export function fillBootstrapWeights(keys: Int32Array, draw: number, weights: Float64Array): void {
  const random = new Random(0, "bootstrap draws", draw);
  const [multiplier, shift] = [random.bits() | 1, random.bits()];
  for (let row = 0; row < keys.length; row++) {
    weights[row] = QUANTILES[(Math.imul(keys[row], multiplier) + shift) >>> (32 - TABLE_BITS)];
  }
}
