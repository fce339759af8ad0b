export { boosting, symmetricBoosting } from "./boosting/boosting.js";
