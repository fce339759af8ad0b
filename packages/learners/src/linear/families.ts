import { softmaxRow } from "@causal/core/runtime";
import type { Link } from "./model.js";

export type FamilyName =
  "gaussian" | "binomial" | "multinomial" | "poisson" | "gamma" | "log-gaussian";

/** One row's loss as a function of its predictors η = x · b, one for each output. */
export interface Family {
  readonly link: Link;
  /** Half the deviance. It replaces the predictors by the means. */
  loss(predictors: Float64Array, target: number): number;
  /** ∂loss / ∂η of one output. */
  slope(mean: number, target: number, output: number): number;
  /** ∂²loss / ∂η ∂η′ of two outputs with these means. `same` is 1 if they are one output, else 0. */
  curvature(mean: number, target: number, otherMean: number, same: number): number;
}

const residual = (mean: number, target: number): number => mean - target;

export const families: Readonly<Record<FamilyName, Family>> = {
  gaussian: {
    link: "identity",
    loss: (predictors, target) => (predictors[0] - target) ** 2 / 2,
    slope: residual,
    curvature: () => 1,
  },
  binomial: {
    link: "logit",
    loss(predictors, target) {
      const predictor = predictors[0];
      const lesserOdds = Math.exp(-Math.abs(predictor));
      predictors[0] = (predictor > 0 ? 1 : lesserOdds) / (1 + lesserOdds);
      return Math.max(predictor, 0) - target * predictor + Math.log1p(lesserOdds);
    },
    slope: residual,
    curvature: (mean) => mean * (1 - mean),
  },
  multinomial: {
    link: "softmax",
    loss(predictors, target) {
      const observed = predictors[target];
      return softmaxRow(predictors) - observed;
    },
    slope: (mean, target, output) => mean - (output === target ? 1 : 0),
    curvature: (mean, _, otherMean, same) => mean * (same - otherMean),
  },
  poisson: {
    link: "log",
    loss(predictors, target) {
      const surprise = target > 0 ? target * (Math.log(target) - predictors[0] - 1) : 0;
      predictors[0] = Math.exp(predictors[0]);
      return predictors[0] + surprise;
    },
    slope: residual,
    curvature: (mean) => mean,
  },
  gamma: {
    link: "log",
    loss(predictors, target) {
      const logRatio = Math.log(target) - predictors[0];
      predictors[0] = Math.exp(predictors[0]);
      return target / predictors[0] - 1 - logRatio;
    },
    slope: (mean, target) => 1 - target / mean,
    curvature: (mean, target) => target / mean,
  },
  "log-gaussian": {
    link: "log",
    loss(predictors, target) {
      predictors[0] = Math.exp(predictors[0]);
      return (predictors[0] - target) ** 2 / 2;
    },
    slope: (mean, target) => (mean - target) * mean,
    // The expected curvature: the observed one is negative wherever the target is twice the mean.
    curvature: (mean) => mean * mean,
  },
};
