/*
 * The linear final stage of DML: least squares of Y − m on x (W − e). The regression has x by itself
 * as well. Its true coefficients are 0, and it takes up whatever linear error m and e have in common.
 */
import {
  type ContrastEffects,
  type Features,
  type FitContext,
  type Folds,
  NO_FOLD,
  type Nuisances,
  parseOptions,
  type Spec,
  type Study,
} from "@causal/core";
import { z } from "zod";
import { describeEffect } from "./linear/coefficients.js";
import type { ContrastFit } from "./linear/contrast.js";
import { learnTerms } from "./linear/terms.js";
import { checkFits, checkWidth, fitContrasts, type LinearState } from "./linear-effects.js";
import type { Plan } from "./meta-learner.js";
import type { Residuals } from "./residuals.js";
import { tiltWeights } from "./reweighting.js";

const FEWER = "modifiers";

/** Refuses what it cannot fit, before the nuisances take their time. */
export function checkLinearStage(study: Study, features: Features, options: Spec["options"]): void {
  parseOptions(z.strictObject({}), options, "the linear final stage");
  checkWidth(features, learnTerms(features, study.weights), FEWER);
}

export async function planLinearStage(
  study: Study,
  stage: { features: Features; residuals: readonly Residuals[]; nuisances: Nuisances },
  folds: Folds,
  context: FitContext,
): Promise<Plan<readonly LinearState[]>> {
  const { features, residuals, nuisances } = stage;
  const { contrasts } = study.treatment;
  const share = 1 / (contrasts.length * (folds.count + 1));
  const terms = residuals.map(({ isCompared }) =>
    learnTerms(
      features,
      tiltWeights(study, (row) => Number(isCompared(row))),
    ),
  );

  async function fitWithout(fold: number, contrast: number): Promise<ContrastFit> {
    const { outcome, treatment, isCompared } = residuals[contrast];
    // The residual treatment is a dose, whatever the treatment was.
    const centred: Study = {
      ...study,
      features,
      treatment: {
        kind: "continuous",
        values: treatment,
        arms: [],
        contrasts: [contrasts[contrast]],
      },
      outcome: { kind: "continuous", values: outcome },
      weights: tiltWeights(study, (row) => Number(isCompared(row) && folds.ofRow[row] !== fold)),
    };
    const job = { study: centred, terms: terms[contrast] };
    return (await fitContrasts(job, context.stage("", share)))[0];
  }

  /** An effect that followed its own row's noise would hide that noise from the averages' errors. */
  async function outOfFold({ training }: ContrastFit, contrast: number): Promise<ContrastEffects> {
    const [estimate, stdError] = [
      training.estimate.slice(),
      (training.stdError as Float64Array).slice(),
    ];
    for (let fold = 0; fold < folds.count; fold++) {
      const own = (await fitWithout(fold, contrast)).training as Required<ContrastEffects>;
      for (let row = 0; row < estimate.length; row++) {
        if (folds.ofRow[row] !== fold) continue;
        estimate[row] = own.estimate[row];
        // The other folds may hold too few rows or clusters to show their noise.
        if (Number.isFinite(own.stdError[row])) stdError[row] = own.stdError[row];
      }
    }
    return { estimate, stdError };
  }

  const fits = await Promise.all(contrasts.map((_, contrast) => fitWithout(NO_FOLD, contrast)));
  return {
    async model() {
      const coefficients = fits.flatMap(({ effect }, at) =>
        describeEffect(effect, terms[at], features).map((one) => ({ arm: contrasts[at], ...one })),
      );
      const state = fits.map(({ effect }, at) => ({ terms: terms[at], effects: [effect] }));
      return { state, details: { coefficients } };
    },
    async training() {
      const warnings = checkFits(study, fits, FEWER);
      // A constant effect is one number for all the rows, and no single row has a say in it.
      const isConstant = features.columns.length === 0;
      const effects = fits.map((fit, at) => (isConstant ? fit.training : outOfFold(fit, at)));
      return { effects: await Promise.all(effects), nuisances, warnings };
    },
  };
}
