/*
 * Robinson's (1988) decomposition. With m = E[Y | X] and e = E[W | X],
 *
 *   Y − m(X) = τ(X) (W − e(X)) + noise.
 *
 * Among several arms it holds for each arm and control on their own rows, with m and e given one of
 * the two: e = eₖ / (eₖ + e₀) and m = μ₀ + e (μₖ − μ₀). No other arm's effect can then enter.
 */
import {
  estimateNuisances,
  type FitContext,
  type Nuisances,
  rowsWhere,
  type Study,
  weightedMean,
} from "@causal/core";
import { estimateArmNuisances } from "./arm-nuisances.js";
import type { PseudoOutcome } from "./final-stage.js";
import { boundedProbability, scoresWithoutEffects, tiltWeights } from "./reweighting.js";
import { outcomeSlot, propensitySlot, type SlotOptions } from "./slots.js";

/** One contrast's residuals. */
export interface Residuals {
  /** Y − m. */
  readonly outcome: Float64Array;
  /** W − e. */
  readonly treatment: Float64Array;
  /** Whether they hold for this row. */
  isCompared(row: number): boolean;
}

/** As a share of its root mean square. A smaller W − e would make a target huge, for no weight. */
const LEAST_SURPRISE = 0.01;

export async function residualise(
  study: Study,
  options: SlotOptions,
  context: FitContext,
): Promise<{ nuisances: Nuisances; residuals: Residuals[] }> {
  const { kind, values } = study.treatment;
  const ofOutcome = outcomeSlot(study, options, context);
  const ofTreatment = propensitySlot(study, options, context);
  const learners = { outcome: ofOutcome.learner, propensity: ofTreatment.learner };
  const nuisances = await (kind === "multi-arm"
    ? estimateArmNuisances(study, ofOutcome, ofTreatment, context)
    : estimateNuisances(study, { ...learners, folds: options.folds }, context));

  const scores = scoresWithoutEffects(study, nuisances);
  const residuals = scores.plugIn.map((effect, contrast): Residuals => {
    const arm = contrast + 1;
    const treatment = values.map((received, row) => {
      if (kind === "continuous") return received - scores.propensity[0][row];
      const own = boundedProbability(scores, arm, row);
      return Number(received === arm) - own / (own + boundedProbability(scores, 0, row));
    });
    return {
      outcome: scores.residual.map((residual, row) => residual + treatment[row] * effect[row]),
      treatment,
      isCompared: (row) => kind !== "multi-arm" || values[row] === 0 || values[row] === arm,
    };
  });
  return { nuisances, residuals };
}

/** Σ (ỹ − τ w̃)² = Σ w̃² (ỹ / w̃ − τ)², so any learner with weights can minimise it. */
export function toPseudoOutcome(study: Study, residuals: Residuals): PseudoOutcome {
  const { outcome, treatment, isCompared } = residuals;
  const squares = treatment.map((value) => value * value);
  const least = LEAST_SURPRISE * Math.sqrt(weightedMean(squares, study.weights));
  const surprise = treatment.map(
    (value) => (value < 0 ? -1 : 1) * Math.max(Math.abs(value), least),
  );
  return {
    target: outcome.map((value, row) => value / surprise[row]),
    weights: tiltWeights(study, (row) => (isCompared(row) ? surprise[row] ** 2 : 0)),
    rows: rowsWhere(study.rowCount, isCompared),
  };
}
