// The few formulas that training and prediction must agree on.
import { softplus } from "@causal/core/runtime";

export function sigmoid(x: number): number {
  return 1 / (1 + Math.exp(-x));
}

/** In standard units. It keeps a likelihood bounded where values are tied. */
export const LEAST_SPREAD = 0.02;

/** The standard deviation that a network's output stands for. Its derivative is the sigmoid. */
export function spreadOf(output: number): number {
  return LEAST_SPREAD + softplus(output);
}
