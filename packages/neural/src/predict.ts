// What a saved model needs to predict. Nothing that it imports can fit one.
import type { Predictor } from "@causal/core/predict";
import {
  cevaePredictor,
  cfrPredictor,
  ganitePredictor,
  mlpPredictor,
  sitePredictor,
  tarnetPredictor,
} from "./model/predictors.js";

export {
  cevaePredictor,
  cfrPredictor,
  ganitePredictor,
  mlpPredictor,
  sitePredictor,
  tarnetPredictor,
};

export const neuralPredictors: readonly Predictor[] = [
  mlpPredictor,
  tarnetPredictor,
  cfrPredictor,
  sitePredictor,
  ganitePredictor,
  cevaePredictor,
];
