// What tasks need, without the libraries that validate options: workers start faster from here.
export type { ErrorCode, Warning } from "./errors.js";
export { CausalError, invalidModel, isCausalError, throwIfCancelled } from "./errors.js";
export type { MemoryLimit } from "./memory.js";
export { dependsOnMachine, memoryBytes, requireMemory } from "./memory.js";
export { placeRows, softmax, softmaxRow, softplus, splitOutputs } from "./outputs.js";
export type { DrawSummary } from "./posterior.js";
export { describeDraws } from "./posterior.js";
export { DEFAULT_SEED, deriveSeed, Random } from "./random.js";
export type { Scaling } from "./scaling.js";
export { effectiveRows, inStandardUnits, measureScaling } from "./scaling.js";
export { featureAt, featureSource, selectFeatures } from "./selection.js";
export { serveTasks } from "./serve-tasks.js";
export type { Executor, JobOptions, Range, Task, WorkerEntry } from "./task.js";
export { defineTask, sharedArray, splitRange } from "./task.js";
export { hideRedisUrls, printable } from "./text.js";
