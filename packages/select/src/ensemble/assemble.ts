import type { FittedCandidate } from "../candidates/fit-candidates.js";
import { addWeighted } from "./predict.js";
import type { EnsembleState } from "./state.js";

/** The model of candidates with these weights. One more weight, the last, is the constant's. */
export function toEnsemble(
  candidates: readonly Pick<FittedCandidate, "spec" | "state">[],
  constant: readonly number[],
  weights: readonly number[],
): EnsembleState {
  const members = candidates
    .map(({ spec, state }, at) => ({ estimator: spec.name, state, weight: weights[at] }))
    .filter(({ weight }) => weight > 0);
  return { members, constant: constant.map((value) => weights[candidates.length] * value) };
}

/** Per contrast, Σ weight × the candidate's effects. */
export function blendEffects(
  effects: readonly (readonly Float64Array[])[],
  weights: readonly number[],
): Float64Array[] {
  const sums = effects[0].map(({ length }) => new Float64Array(length));
  for (const [at, weight] of weights.entries()) {
    if (weight > 0) addWeighted(sums, effects[at], weight);
  }
  return sums;
}
