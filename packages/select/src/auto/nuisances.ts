import { createLearner, type FitContext, type Nuisances, type Study } from "@causal/core";
import { fitNuisances } from "../criteria/evidence.js";
import type { Lineup } from "./entrants.js";

/** The nuisances that the R-learners use too. */
export function findNuisances(
  study: Study,
  lineup: Lineup,
  context: FitContext,
): Promise<Nuisances> {
  const { folds } = lineup;
  const [outcome, propensity] = [lineup.outcomeLearner, lineup.propensityLearner].map((spec) =>
    createLearner(spec, context.definitions),
  );
  const byArm = study.treatment.kind === "multi-arm";
  return fitNuisances(study, { outcome, propensity, folds }, byArm, context);
}

/**
 * Two arms' E[Y | X] can be learned from all the rows, or as e μ₁ + (1 − e) μ₀. The first is steadier
 * when the arms are alike. When they are not, its errors swamp the R-loss and make very different
 * candidates look tied. This takes the mixture of the two that predicts the outcome best.
 */
export function withArms(
  study: Study,
  nuisances: Nuisances,
  [control, treated]: readonly Float64Array[],
): Nuisances {
  if (study.treatment.kind !== "binary") return nuisances;
  const {
    outcome: pooled,
    propensity: [chances],
  } = nuisances;
  const gaps = pooled.map(
    (mean, row) => control[row] + chances[row] * (treated[row] - control[row]) - mean,
  );
  let [products, squares] = [0, 0];
  for (const [row, gap] of gaps.entries()) {
    const weight = study.weights?.[row] ?? 1;
    products += weight * gap * (study.outcome.values[row] - pooled[row]);
    squares += weight * gap * gap;
  }
  const share = Math.min(1, Math.max(0, products / squares || 0));
  return { ...nuisances, outcome: pooled.map((mean, row) => mean + share * gaps[row]) };
}
