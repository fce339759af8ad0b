/* What the benchmark app needs to check and to measure the sampler. */
export { drawPredictions } from "./posterior/draw-predictions.js";
export type { CalibrationPlan } from "./sampler/checks/calibration.js";
export { calibrate, uniformity } from "./sampler/checks/calibration.js";
export { MODELS } from "./sampler/checks/models.js";
