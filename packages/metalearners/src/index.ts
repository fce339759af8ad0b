export { drLearner } from "./dr-learner.js";
export { ipsw } from "./ipsw.js";
export { knnMatching } from "./knn-matching.js";
export type { Coefficient } from "./linear/coefficients.js";
export { linearInteractions } from "./linear-interactions.js";
export { rLearner } from "./r-learner.js";
export { sLearner } from "./s-learner.js";
export { tLearner } from "./t-learner.js";
export { xLearner } from "./x-learner.js";
