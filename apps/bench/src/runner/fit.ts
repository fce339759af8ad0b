import type { ResolvedRoles, Table } from "@causal/core";
import type { AverageEffect, Target } from "@causal/inference";

/** All that an estimator's side of a cell is given. The truth and test outcomes are not in it. */
export interface FitRequest {
  readonly roles: ResolvedRoles;
  readonly train: Table;
  /** Covariates only, for the finished model. Without them, the training rows are scored. */
  readonly test?: Table;
  readonly seed: number;
  readonly intervals: boolean;
  readonly targets: readonly Target[];
  /** Whether a fit of `auto` also answers with its rivals. */
  readonly rivals?: boolean;
  /** Requests with equal keys have equal rows and roles, and may be given one study. */
  readonly studyKey?: string;
}

export interface Predictions {
  readonly estimate: Float64Array;
  readonly lower?: Float64Array;
  readonly upper?: Float64Array;
}

/** What is stored of a finished cell. Scores are not, so a new metric needs no new fits. */
export interface FitResult {
  /** Per contrast, for the scored rows. */
  readonly effects: readonly Predictions[];
  readonly averageEffects?: readonly AverageEffect[];
  /** By label, the effects that the same fit could have given instead. */
  readonly rivals?: Readonly<Record<string, readonly Predictions[]>>;
  /** To fit and to predict, on one thread. */
  readonly seconds: number;
}
