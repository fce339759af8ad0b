import {
  againstControl,
  type EstimatorPredictor,
  type LearnerPredictor,
} from "@causal/core/predict";
import { splitOutputs } from "@causal/core/runtime";
import { forwardCevae, forwardGanite, forwardHeads, forwardMlp } from "./forward.js";
import { type Forward, type NeuralModel, predictMeans } from "./model.js";
import { cevaeSchema, ganiteSchema, headsSchema, mlpSchema } from "./schema.js";

type Estimator = EstimatorPredictor<NeuralModel>;

export const mlpPredictor: LearnerPredictor<NeuralModel> = {
  kind: "learner",
  name: "mlp",
  state: mlpSchema,
  predict(model, features) {
    const { layers } = model.networks[0];
    return predictMeans(model, features, forwardMlp, layers[layers.length - 1].outputs);
  },
};

function effectsBy(forward: Forward): Estimator["predict"] {
  return (model, features) =>
    againstControl(splitOutputs(predictMeans(model, features, forward, 2), 2));
}

const heads = { kind: "estimator", state: headsSchema, predict: effectsBy(forwardHeads) } as const;

export const tarnetPredictor: Estimator = { ...heads, name: "tarnet" };
export const cfrPredictor: Estimator = { ...heads, name: "cfr" };
export const sitePredictor: Estimator = { ...heads, name: "site" };

export const ganitePredictor: Estimator = {
  kind: "estimator",
  name: "ganite",
  state: ganiteSchema,
  predict: effectsBy(forwardGanite),
};

export const cevaePredictor: Estimator = {
  kind: "estimator",
  name: "cevae",
  state: cevaeSchema,
  predict: effectsBy(forwardCevae),
};
