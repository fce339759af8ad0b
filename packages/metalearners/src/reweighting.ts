import {
  doublyRobustScores,
  type Nuisances,
  type Scores,
  type Study,
  weightedMean,
} from "@causal/core";

/** Scores before any effect is fitted. Their propensities are calibrated as the averages' are. */
export function scoresWithoutEffects(study: Study, nuisances: Nuisances): Scores {
  const none = { estimate: new Float64Array(study.rowCount) };
  const effects = study.treatment.contrasts.map(() => none);
  return doublyRobustScores({ study, effects, nuisances });
}

export function boundedProbability({ denominators }: Scores, arm: number, row: number): number {
  return Math.max(denominators[arm].values[row], denominators[arm].bound);
}

/** The sampling weights times `tilt`, rescaled as learners expect: the positive ones have mean 1. */
export function tiltWeights(
  { rowCount, weights }: Study,
  tilt: (row: number) => number,
): Float64Array {
  const tilted = new Float64Array(rowCount).map((_, row) => (weights?.[row] ?? 1) * tilt(row));
  const mean = weightedMean(tilted, tilted.map(Math.sign));
  return tilted.map((weight) => weight / mean);
}
