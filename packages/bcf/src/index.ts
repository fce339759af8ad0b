export { bart } from "./bart.js";
export { bcf } from "./bcf.js";
export type { Diagnostics } from "./diagnostics.js";
export { diagnose } from "./diagnostics.js";
export { psBart } from "./ps-bart.js";
