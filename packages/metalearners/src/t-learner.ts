/*
 * The T-learner (Künzel, Sekhon, Bickel and Yu 2019). With μₖ(x) = E[Y | X = x, arm k] learned from
 * arm k's rows alone, the effect is τₖ(x) = μₖ(x) − μ₀(x).
 */
import {
  createLearner,
  defineEstimator,
  type EstimatorFactory,
  predictSubModel,
  type SubModel,
  specSchema,
  studyFolds,
  subModelSchema,
} from "@causal/core";
import { z } from "zod";
import { againstControl, rowsByArm } from "./arms.js";
import { fitOnRows } from "./fit-on-rows.js";

const tOptions = z.strictObject({
  learner: specSchema.describe("Learner for each arm's outcome."),
  folds: z
    .int()
    .min(2)
    .max(100)
    .default(5)
    .describe("Folds for the training rows' effects, where they cannot be out-of-bag."),
});

export const tLearner: EstimatorFactory<typeof tOptions, SubModel[]> = defineEstimator({
  name: "t-learner",
  description: "One model of the outcome for each arm, from any learner, and their difference.",
  options: tOptions,
  capabilities: {
    treatments: ["binary", "multi-arm"],
    outcomes: ["continuous", "binary"],
    weights: true,
    clusters: true,
    instrument: false,
    intervals: false,
  },
  state: z.array(subModelSchema).min(2),

  async fit(study, options, context) {
    const { features, outcome, weights, clusters, treatment, rowCount } = study;
    const learner = createLearner(options.learner, context.definitions);
    const data = { features, target: outcome.values, targetKind: outcome.kind, weights, clusters };
    const folds = studyFolds(study, context.seed, options.folds);
    const arms = await Promise.all(
      rowsByArm(study).map((rows, arm) => {
        const stage = context.stage(`arm ${arm + 1}`, rows.length / rowCount);
        return fitOnRows(learner, data, rows, folds, stage);
      }),
    );
    const learners = arms.flatMap(({ details }, arm) =>
      details ? { arm: treatment.arms[arm], details } : [],
    );
    return {
      state: arms.map(({ model }) => model),
      effects: againstControl(arms.map(({ heldOut }) => heldOut)),
      details: learners.length > 0 ? { learners } : undefined,
    };
  },

  predict: (arms, features, definitions) =>
    againstControl(arms.map((model) => predictSubModel(model, features, definitions))),
});
