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
export type { Confounding } from "./sensitivity/confounding.js";
export type { SensitivityOptions } from "./sensitivity/options.js";
export type { Pooled } from "./sensitivity/prior.js";
export type { Flips, SensitivityPoint } from "./sensitivity/response.js";
export type { Sensitivity, SensitivityCurve } from "./sensitivity/sensitivity.js";
export { correctedStudy, sensitivity } from "./sensitivity/sensitivity.js";
export type { Target } from "./targets.js";
