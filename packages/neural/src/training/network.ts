// What a method is handed, and what it hands back to the training loop.
import type { TargetKind } from "@causal/core";
import type { Arena, Dense, Tensor } from "../engine/arena.js";
import type { Hidden } from "../engine/dense.js";
import type { Tape } from "../engine/tape.js";

/** The settings of every method. */
export interface Settings extends Hidden {
  readonly dropout: number;
  readonly weightDecay: number;
  readonly learningRate: number;
  readonly batch: number;
  readonly steps: number;
  readonly validation: number;
  readonly patience: number;
  readonly folds: number;
}

/** One arm's rows in a batch. A supervised problem has one arm. */
export interface Arm {
  readonly inputs: Tensor;
  readonly target: Tensor;
  /** They sum to 1 on average, so that a weighted sum estimates the arm's mean. */
  readonly weights: Tensor;
  readonly propensity: Tensor;
  /** The arm's share of the population. */
  readonly share: number;
}

/** What the shape of a network depends on. */
export interface Signature {
  readonly kind: TargetKind;
  /** 1, or the number of classes. */
  readonly outputs: number;
  /** For each input that has only two values, the lower. The other is 1 more. */
  readonly lows: readonly (number | undefined)[];
  /** The inputs that are unrelated to the other covariates, for a method that asks. */
  readonly unrelated?: readonly number[];
}

export interface Network {
  /** Each takes one step on every batch, in this order. */
  readonly objectives: readonly Tape[];
  /** The loss on validation rows that decides when to stop. */
  readonly judge: Tape;
  /**
   * True if that loss is a mean squared error. Penalties are then multiplied by it, and else by ½.
   * Either way they stand against −2 log likelihood, so that one weight suits noisy outcomes, nearly
   * exact ones and classes.
   */
  readonly judgesVariance: boolean;
  /** The layers that prediction needs. */
  readonly parts: Readonly<Record<string, readonly Dense[]>>;
}

/** Declares a network's layers and records its losses. The control arm comes first. */
export type Method<Own extends Settings> = (
  arena: Arena,
  arms: readonly Arm[],
  settings: Own,
  signature: Signature,
) => Network;
