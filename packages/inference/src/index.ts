export type {
  AverageEffect,
  AverageEffectOptions,
  AverageEffects,
  AverageEffectsOptions,
  AverageInputs,
} from "./average-effects.js";
export { averageEffect, averageEffects } from "./average-effects.js";
export type { ConfidenceSet, InstrumentReport } from "./instrument.js";
export type { Interval } from "./interval.js";
export type { ArmOverlap, Support } from "./overlap.js";
export type { PosteriorReport } from "./posterior-averages.js";
export type { Target } from "./targets.js";
