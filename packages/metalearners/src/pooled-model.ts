// One model of the outcome over all the arms, which takes the arm as its last covariate.
import {
  againstControl,
  type ContrastEffects,
  crossFitter,
  type Definition,
  type Features,
  type FitContext,
  type Learning,
  MOST_ARMS,
  NO_FOLD,
  predictSubModel,
  type Study,
  type SubModel,
  selectFeatures,
  sharedFolds,
  studyData,
  subModelSchema,
} from "@causal/core";
import { splitOutputs } from "@causal/core/runtime";
import { z } from "zod";
import { armNuisances } from "./arm-nuisances.js";
import { type Plan, splitWork } from "./meta-learner.js";

export interface PooledState {
  readonly model: SubModel;
  readonly arms: number;
}

export const pooledSchema: z.ZodType<PooledState> = z.object({
  model: subModelSchema,
  arms: z.int().min(2).max(MOST_ARMS),
});

export function planPooled(
  study: Study,
  weights: Float64Array | undefined,
  { learner, folds: count }: Learning,
  findPropensity: () => Promise<readonly Float64Array[] | undefined>,
  context: FitContext,
): Plan<PooledState> {
  const { treatment } = study;
  const arms = treatment.arms.length;
  const folds = sharedFolds(study, context, count);
  const features = withArm(study.features, treatment.values, arms, treatment.arms);
  const fitter = crossFitter({
    learner,
    data: { ...studyData(study, study.outcome.values), features, weights },
    folds,
    seed: context.seed,
    query: (predict, rows) => underEachArm(predict, selectFeatures(study.features, rows), arms),
  });
  const { forTraining, forModel } = splitWork(context, "", { folds: folds.count }, 1);
  return {
    async model() {
      const { model, details } = await fitter.without(NO_FOLD, forModel);
      return { state: { model, arms }, details: details && { learners: [{ details }] } };
    },
    async training() {
      const [means, propensity] = await Promise.all([
        fitter.heldOut(forTraining),
        findPropensity(),
      ]);
      const outcomes = byArm(means, arms);
      const nuisances = propensity && armNuisances(outcomes, propensity);
      return { effects: againstControl(outcomes), nuisances };
    },
  };
}

export function predictPooled(
  { model, arms }: PooledState,
  features: Features,
  definitions: readonly Definition[],
): ContrastEffects[] {
  const means = underEachArm((own) => predictSubModel(model, own, definitions), features, arms);
  return againstControl(byArm(means, arms));
}

/** The rows' outcomes had they all been in one arm, for one arm after another. */
function underEachArm(
  predict: (features: Features) => Float64Array,
  features: Features,
  arms: number,
): Float64Array {
  const { rowCount } = features;
  const means = new Float64Array(arms * rowCount);
  for (let arm = 0; arm < arms; arm++) {
    means.set(
      predict(withArm(features, new Float64Array(rowCount).fill(arm), arms)),
      arm * rowCount,
    );
  }
  return means;
}

function byArm(means: Float64Array, arms: number): Float64Array[] {
  return splitOutputs(means, arms).map((values) => values.slice());
}

/** Two arms are the numbers 0 and 1. More have no order, and are a category. */
function withArm(
  { rowCount, columns }: Features,
  values: Float64Array,
  arms: number,
  levels?: readonly string[],
): Features {
  const kind = arms > 2 ? { levelCount: arms, levels } : { levelCount: 0 };
  return { rowCount, columns: [...columns, { name: "arm", values, ...kind }] };
}
