import {
  CausalError,
  type ContrastEffects,
  type Definition,
  type Features,
  findDefinition,
} from "@causal/core";
import type { EnsembleMember, EnsembleState } from "./state.js";

const checkedStates = new WeakMap<EnsembleMember, unknown>();

/** An average of estimators has no valid interval for a row, so it gives none. */
export function predictEnsemble(
  { members, constant }: EnsembleState,
  features: Features,
  definitions: readonly Definition[],
): ContrastEffects[] {
  const sums = constant.map((value) => new Float64Array(features.rowCount).fill(value));
  for (const member of members) {
    const effects = predictMember(member, features, definitions);
    if (effects.length !== sums.length) throw invalid(member);
    addWeighted(sums, effects, member.weight);
  }
  return sums.map((estimate) => ({ estimate }));
}

/** Adds weight × effects to the sums, for every contrast. */
export function addWeighted(
  sums: readonly Float64Array[],
  effects: readonly Float64Array[],
  weight: number,
): void {
  for (const [contrast, sum] of sums.entries()) {
    const effect = effects[contrast];
    for (let row = 0; row < sum.length; row++) sum[row] += weight * effect[row];
  }
}

function predictMember(
  member: EnsembleMember,
  features: Features,
  definitions: readonly Definition[],
): Float64Array[] {
  const definition = findDefinition(definitions, "estimator", member.estimator);
  if (!checkedStates.has(member)) {
    const checked = definition.state?.safeParse(member.state);
    if (checked?.error) throw invalid(member, checked.error);
    checkedStates.set(member, checked ? checked.data : member.state);
  }
  const effects = definition.predict(checkedStates.get(member), features, definitions);
  return effects.map(({ estimate }) => estimate);
}

function invalid({ estimator }: EnsembleMember, cause?: unknown): CausalError {
  const message = `The model does not hold a valid ${estimator}. Fit it again.`;
  return new CausalError("invalid-model", message, { cause });
}
