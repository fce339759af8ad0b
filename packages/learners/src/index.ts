export { boosting, symmetricBoosting } from "./boosting/boosting.js";
export { gaussianProcess } from "./kernel/gaussian-process.js";
export { kernelRidge } from "./kernel/kernel-ridge.js";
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
