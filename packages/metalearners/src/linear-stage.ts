/*
 * The linear final stage of DML: least squares of Y − m on x (W − e). The regression has x by itself
 * as well. Its true coefficients are 0, and it takes up whatever linear error m and e have in common.
 */
import {
  type ContrastEffects,
  type Details,
  type Features,
  type FitContext,
  parseOptions,
  type Spec,
  type Study,
  type Warning,
} from "@causal/core";
import { z } from "zod";
import { describeEffect } from "./linear/coefficients.js";
import { learnTerms } from "./linear/terms.js";
import { checkWidth, fitLinear, type LinearState } from "./linear-effects.js";
import type { Residuals } from "./residuals.js";
import { tiltWeights } from "./reweighting.js";

const FEWER = "modifiers";

export interface LinearStage {
  readonly linear: readonly LinearState[];
  readonly effects: readonly ContrastEffects[];
  readonly details: Details;
  readonly warnings: readonly Warning[];
}

/** Refuses what it cannot fit, before the nuisances take their time. */
export function checkLinearStage(study: Study, features: Features, options: Spec["options"]): void {
  parseOptions(z.strictObject({}), options, "the linear final stage");
  checkWidth(features, learnTerms(features, study.weights), FEWER);
}

export async function fitLinearStage(
  study: Study,
  features: Features,
  residuals: readonly Residuals[],
  context: FitContext,
): Promise<LinearStage> {
  const { contrasts } = study.treatment;
  const fits = await Promise.all(
    residuals.map(({ outcome, treatment, isCompared }, index) => {
      // The residual treatment is a dose, whatever the treatment was.
      const centred: Study = {
        ...study,
        features,
        treatment: {
          kind: "continuous",
          values: treatment,
          arms: [],
          contrasts: [contrasts[index]],
        },
        outcome: { kind: "continuous", values: outcome },
        weights: tiltWeights(study, (row) => Number(isCompared(row))),
      };
      return fitLinear(centred, FEWER, context.stage("", 1 / residuals.length));
    }),
  );
  const kept = new Set(features.columns.map(({ name }) => name));
  const encoding = study.encoding.filter(({ name }) => kept.has(name));
  const coefficients = fits.flatMap(({ state: { terms, effects } }, index) =>
    describeEffect(effects[0], terms, encoding).map((one) => ({ arm: contrasts[index], ...one })),
  );
  const warnings = fits.flatMap((fit) => fit.warnings ?? []);
  return {
    linear: fits.map(({ state }) => state),
    effects: fits.flatMap(({ effects }) => effects),
    details: { coefficients },
    warnings: [...new Map(warnings.map((one) => [one.message, one])).values()],
  };
}
