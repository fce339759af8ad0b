/** An increasing map from a learner's probability to a calibrated one. */
export type Curve = SigmoidCurve | IsotonicCurve;

/** σ(intercept + slope × logit p), with p kept `floor` away from 0 and 1. */
export interface SigmoidCurve {
  readonly floor: number;
  readonly intercept: number;
  readonly slope: number;
}

/** Straight lines between the points, and level beyond them. */
export interface IsotonicCurve {
  /** Strictly increasing. */
  readonly from: Float64Array;
  readonly to: Float64Array;
}

/** Far enough from 0 and 1 that dividing by a sum over classes cannot round to either. */
const LEAST_PROBABILITY = 1e-12;

export function boundedLogOdds(probability: number, floor: number): number {
  const bounded = Math.min(1 - floor, Math.max(floor, probability));
  return Math.log(bounded / (1 - bounded));
}

/**
 * Calibrates in place. There is one curve for a binary target and otherwise one for each class,
 * after which a row's classes are scaled to sum to 1.
 */
export function applyCurves(
  probabilities: Float64Array,
  rowCount: number,
  curvesOfRow: (row: number) => readonly Curve[],
): Float64Array {
  for (let row = 0; row < rowCount; row++) {
    const curves = curvesOfRow(row);
    let total = 0;
    for (let output = 0, at = row; output < curves.length; output++, at += rowCount) {
      const value = evaluate(curves[output], probabilities[at]);
      probabilities[at] = Math.min(1 - LEAST_PROBABILITY, Math.max(LEAST_PROBABILITY, value));
      total += probabilities[at];
    }
    if (curves.length === 1) continue;
    for (let at = row; at < probabilities.length; at += rowCount) probabilities[at] /= total;
  }
  return probabilities;
}

function evaluate(curve: Curve, probability: number): number {
  if ("slope" in curve) {
    const logOdds = curve.intercept + curve.slope * boundedLogOdds(probability, curve.floor);
    return 1 / (1 + Math.exp(-logOdds));
  }
  const { from, to } = curve;
  let low = 0;
  let high = from.length - 1;
  if (probability <= from[low]) return to[low];
  if (probability >= from[high]) return to[high];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (from[middle] <= probability) low = middle;
    else high = middle;
  }
  return to[low] + ((probability - from[low]) / (from[high] - from[low])) * (to[high] - to[low]);
}
