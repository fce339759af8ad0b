import {
  createLearner,
  estimatePropensity,
  type FitContext,
  fitLearner,
  NO_FOLD,
  propensityFitters,
  type Spec,
  type Study,
  studyData,
} from "@causal/core";
import { boosting } from "@causal/learners";
import type { EffectModel } from "./effect-model.js";

export interface Propensity {
  /** Per contrast, for the training rows. None if it is left out, or is the same for all. */
  readonly columns: readonly Float64Array[];
  readonly forNewRows: EffectModel["propensity"];
}

/**
 * Learns the propensity from treatment and covariates alone, before any outcome is looked at. The
 * training rows get held-out values: a model's own rows would reveal their treatment through it.
 */
export async function learnPropensity(
  study: Study,
  spec: Spec | null,
  isNeededLater: boolean,
  context: FitContext,
): Promise<Propensity> {
  const isConstant = study.propensity?.every((own) => own.every((value) => value === own[0]));
  if (!spec || isConstant) return { columns: [], forNewRows: undefined };
  const learner = createLearner(spec, [...context.definitions, boosting.definition]);
  const stage = context.stage("", isNeededLater ? 0.8 : 1);
  const columns = await estimatePropensity(study, { learner }, stage);
  if (!isNeededLater) return { columns, forNewRows: undefined };

  const later = context.stage("", 0.2 / study.treatment.arms.length);
  const models = study.propensity
    ? study.propensity.map(async (values) => {
        const { state } = await fitLearner(learner, studyData(study, values), later);
        return { learner: spec.name, state };
      })
    : propensityFitters(study, { learner }, context).map(
        async (fitter) => (await fitter.without(NO_FOLD, later)).model,
      );
  return {
    columns,
    forNewRows: { models: await Promise.all(models), known: Boolean(study.propensity) },
  };
}
