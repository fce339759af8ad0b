/* The two ways to an average effect under confounding: from the one fit, or from a fit to each corrected outcome. */
import { type Estimator, type FitContext, fitEstimator, type Warning } from "@causal/core";
import type { Baseline } from "./baseline.js";
import { type Correction, correctStudy, less } from "./correction.js";
import { debiaser } from "./debias.js";
import type { Band } from "./response.js";

export type Direct = (correction: Correction, strength: number) => Band[];

export function directRoute(baseline: Baseline): Direct {
  const debias = debiaser(baseline, baseline.fit);
  return ({ received, expected }, strength) =>
    debias({ ofRows: received, ofOverlap: expected, strength });
}

/** Fits one estimator to corrected outcomes, and keeps none of the fits. */
export class Refitter {
  count = 0;
  /** The first of each kind that a refit gave. */
  readonly warnings = new Map<string, Warning>();

  constructor(
    private readonly baseline: Baseline,
    private readonly estimator: Estimator,
    private readonly context: FitContext,
  ) {}

  /** Every refit has the run's seed, so that they differ in their outcome and in nothing else. */
  async at(correction: Correction, strength: number, share: number): Promise<Band[]> {
    const { baseline, estimator, context } = this;
    const { fit, probabilities } = baseline;
    const stage = context.stage(`refit ${++this.count}`, share, context.seed);
    stage.advance(0);
    const study = correctStudy(fit.study, correction, strength, probabilities);
    const refit = await fitEstimator(estimator, study, stage);
    for (const warning of refit.warnings) {
      const isNew = !study.warnings.includes(warning) && !this.warnings.has(warning.code);
      if (isNew) this.warnings.set(warning.code, warning);
    }
    // An estimator that makes no nuisances was given some, and E[Y | X] moves by a known amount.
    const lent = fit.nuisances && {
      outcome: less(fit.nuisances.outcome, correction.meanShift, strength),
      propensity: probabilities.slice(1),
    };
    const nuisances = refit.nuisances ?? lent;
    const ofRows = correction.received.map((bias, at) => less(bias, correction.expected[at], 1));
    return debiaser(baseline, { ...refit, nuisances })({ ofRows, strength });
  }
}
