import type { Binning, Ensemble } from "@causal/trees/engine";

/** The trees of consecutive draws. Their leaves have one value for all arms, or one for each. */
export interface DrawnTrees {
  readonly ensemble: Ensemble;
  /** Each draw's first tree, and after them the number of trees. */
  readonly drawStarts: Uint32Array;
}

/** Consecutive draws of one chain. */
export interface Batch {
  /** By draw, then arm: what does not depend on the covariates. */
  readonly constants: Float64Array;
  readonly parts: readonly DrawnTrees[];
}

/**
 * Draws of each arm's mean outcome, as a function of the covariates. Where only differences of arms
 * are wanted and the link allows, what the arms have in common is left out.
 */
export interface Posterior {
  readonly binning: Binning;
  /** 1 for a learner. */
  readonly armCount: number;
  readonly probit: boolean;
  /** Without a probit link, a sum s of trees stands for centre + scale × s. */
  readonly centre: number;
  readonly scale: number;
  /** Chains are equally long, and their batches follow each other. */
  readonly chainCount: number;
  readonly batches: readonly Batch[];
}

/** Of a chain. Each half of it needs a variance. */
export const LEAST_DRAWS = 4;

export function drawCount({ batches, armCount }: Posterior): number {
  return batches.reduce((sum, { constants }) => sum + constants.length / armCount, 0);
}
