import type { Definition, LearningData, Spec } from "@causal/core";
import { boosting, symmetricBoosting } from "../boosting/boosting.js";
import { gaussianProcess } from "../kernel/gaussian-process.js";
import { kernelRidge } from "../kernel/kernel-ridge.js";
import { sparseBayes, sparseBayesLog } from "../linear/bayes-learners.js";
import {
  elasticNet,
  lasso,
  leastSquares,
  logistic,
  logLinear,
  ridge,
} from "../linear/penalised-learners.js";
import { constant } from "./constant.js";

const BASE_LEARNERS = [
  ...[leastSquares, ridge, lasso, elasticNet, logistic, logLinear, sparseBayes, sparseBayesLog],
  ...[kernelRidge, gaussianProcess, boosting, symmetricBoosting, constant],
];

/** These definitions, and after them this package's own, which nobody then has to supply. */
export function withBaseLearners(definitions: readonly Definition[]): readonly Definition[] {
  return [...definitions, ...BASE_LEARNERS.map(({ definition }) => definition)];
}

/** Each suits another kind of surface, and none depends on the target's units or origin. */
export function defaultMembers({ targetKind }: LearningData): Spec[] {
  // Only with these options does the log link give the target's zero no special place.
  const logLink = sparseBayesLog({ offset: true, noise: "constant" });
  return [
    constant(),
    sparseBayes(),
    ...(targetKind === "continuous" ? [logLink] : []),
    gaussianProcess(),
    boosting(),
  ].map(({ spec }) => spec);
}
