export { boosting, symmetricBoosting } from "./boosting/boosting.js";
export { sparseBayes, sparseBayesLog } from "./linear/bayes-learners.js";
export type { LinearCoefficient } from "./linear/describe.js";
export {
  elasticNet,
  lasso,
  leastSquares,
  logistic,
  logLinear,
  ridge,
} from "./linear/penalised-learners.js";
