/*
 * The losses that boosting descends. Each keeps a value per row and output that a tree updates
 * without a call to exp: the residual for squared loss, and e^score for the others.
 */

import { type Address, kernels } from "@causal/kernels";
import type { GradientGrower } from "@causal/trees/engine";

const { labelClass, labelSquared, moveOdds, moveResiduals } = kernels;

export type Loss = "squared" | "logistic" | "softmax";

export interface Targets {
  readonly loss: Loss;
  /** One for squared and logistic loss, and otherwise one per class. */
  readonly outputs: number;
  /** Standardised for squared loss, and otherwise a class. */
  readonly target: Float64Array;
  /** The positive ones have mean 1. */
  readonly weights: Float64Array;
}

/** Where labels go, and one of the grower's `rowArrays` that is the objective's to use. */
interface Labelling extends Pick<GradientGrower, "labels" | "labelStride"> {
  readonly spare: Float64Array;
}

export interface Objective {
  /** The constant scores that fit these rows best. */
  start(targets: Targets, rows: Uint32Array): Float64Array;
  /** Each row's kept value when one output's score is this. */
  keep(targets: Targets, score: number): Float64Array;
  /**
   * Writes one output's gradients and curvatures, and returns Σ gradient² / Σ curvature. Outputs
   * come in order, and the arrays of `targets` and `kept` are among the grower's `rowArrays`.
   */
  label(targets: Targets, kept: readonly Float64Array[], output: number, to: Labelling): number;
  /** Adds to each row's score the step of its leaf. */
  move(
    kept: Float64Array,
    steps: Float32Array,
    from: Pick<GradientGrower, "leafOf" | "byLeaf">,
  ): void;
  /** The weighted loss of some rows. */
  total(targets: Targets, kept: readonly Float64Array[], rows: Uint32Array): number;
  /** Where curvature vanishes, a Newton step is cut back to this, and a leaf has this much. */
  readonly longestStep: number;
  readonly leastRidge: number;
}

/** A class gets this much of a row beyond its own, so that an absent one has a finite score. */
const PRIOR_ROWS = 1e-3;
/** Odds stay between this and its inverse, so that their products are finite. */
const MOST_ODDS = 1e100;

function classWeights(
  { target, weights }: Targets,
  rows: Uint32Array,
  count: number,
): Float64Array {
  const sums = new Float64Array(count).fill(PRIOR_ROWS);
  for (const row of rows) sums[target[row]] += weights[row];
  return sums;
}

const squared: Objective = {
  longestStep: Number.POSITIVE_INFINITY,
  leastRidge: 0,
  start({ target, weights }, rows) {
    let [sum, weight] = [0, 0];
    for (const row of rows) {
      sum += weights[row] * target[row];
      weight += weights[row];
    }
    return Float64Array.of(sum / weight || 0);
  },
  keep: ({ target }, score) => target.map((value) => value - score),
  label({ weights }, [residuals], _, { labels, labelStride }) {
    const { byteOffset, length } = residuals;
    return (
      labelSquared(byteOffset, weights.byteOffset, length, labels.byteOffset, 4 * labelStride) /
      length
    );
  },
  move(residuals, steps, { leafOf, byLeaf }) {
    byLeaf.set(steps);
    moveResiduals(residuals.byteOffset, residuals.length, leafOf.byteOffset, byLeaf.byteOffset);
  },
  total({ weights }, [residuals], rows) {
    let sum = 0;
    for (let at = 0; at < rows.length; at++) sum += weights[rows[at]] * residuals[rows[at]] ** 2;
    return sum;
  },
};

const exponential: Pick<Objective, "keep" | "move" | "longestStep" | "leastRidge"> = {
  longestStep: 5,
  leastRidge: 1e-3,
  keep: ({ target }, score) => new Float64Array(target.length).fill(Math.exp(score)),
  move(odds, steps, { leafOf, byLeaf }) {
    for (let leaf = 0; leaf < steps.length; leaf++) byLeaf[leaf] = Math.exp(steps[leaf]);
    moveOdds(odds.byteOffset, odds.length, leafOf.byteOffset, byLeaf.byteOffset, MOST_ODDS);
  },
};

const logistic: Objective = {
  ...exponential,
  start(targets, rows) {
    const [absent, present] = classWeights(targets, rows, 2);
    return Float64Array.of(Math.log(present / absent));
  },
  label: (targets, [odds], _, to) => labelOdds(targets, odds, 1, to, [0, 0]),
  total({ target, weights }, [odds], rows) {
    let sum = 0;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      sum += weights[row] * Math.log((1 + odds[row]) / (1 - target[row] + target[row] * odds[row]));
    }
    return sum;
  },
};

const softmax: Objective = {
  ...exponential,
  start: (targets, rows) => classWeights(targets, rows, targets.outputs).map(Math.log),
  // The classes take turns, each against the others' newest scores, so no step needs damping.
  label(targets, kept, output, to) {
    const { spare } = to;
    // The sum of the others' odds passes from turn to turn. Rounding cannot build up within a round.
    if (output === 0) {
      spare.fill(0);
      for (const odds of kept.slice(0, -1)) {
        for (let row = 0; row < spare.length; row++) spare[row] += odds[row];
      }
    }
    const previous = kept[(output || kept.length) - 1];
    return labelOdds(targets, kept[output], output, to, [spare.byteOffset, previous.byteOffset]);
  },
  total({ target, weights }, kept, rows) {
    let sum = 0;
    for (const row of rows) {
      let all = 0;
      for (const odds of kept) all += odds[row];
      sum += weights[row] * Math.log(all / kept[target[row]][row]);
    }
    return sum;
  },
};

function labelOdds(
  { target, weights }: Targets,
  odds: Float64Array,
  wanted: number,
  { labels, labelStride }: Labelling,
  [others, previous]: [Address, Address],
): number {
  return labelClass(
    odds.byteOffset,
    others,
    previous,
    target.byteOffset,
    wanted,
    weights.byteOffset,
    odds.length,
    labels.byteOffset,
    4 * labelStride,
  );
}

export const OBJECTIVES: Readonly<Record<Loss, Objective>> = { squared, logistic, softmax };
