// What a saved model needs to predict. Nothing that it imports can fit one.
import type { Predictor } from "@causal/core/predict";
import { basePredictors, calibratedPredictor, stackPredictor } from "./stack/predictors.js";

export { boostingPredictor, symmetricBoostingPredictor } from "./boosting/predictors.js";
export type { Design } from "./design/design.js";
export { designMatrix } from "./design/design.js";
export { designSchema } from "./design/schema.js";
export { gaussianProcessPredictor, kernelRidgePredictor } from "./kernel/predictors.js";
export {
  elasticNetPredictor,
  lassoPredictor,
  leastSquaresPredictor,
  logisticPredictor,
  logLinearPredictor,
  ridgePredictor,
  sparseBayesLogPredictor,
  sparseBayesPredictor,
} from "./linear/predictors.js";
export { calibratedPredictor, constantPredictor, stackPredictor } from "./stack/predictors.js";

export const learnerPredictors: readonly Predictor[] = [
  ...basePredictors,
  stackPredictor,
  calibratedPredictor,
];
