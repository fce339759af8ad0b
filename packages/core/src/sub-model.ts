import { z } from "zod";
import { type Definition, findDefinition, type LearnerDefinition } from "./definition.js";
import type { Features } from "./encoding.js";
import { CausalError } from "./errors.js";

/** A fitted learner inside the state of an estimator or of another learner. */
export interface SubModel {
  readonly learner: string;
  readonly state: unknown;
}

export const subModelSchema: z.ZodObject<{ learner: z.ZodString; state: z.ZodUnknown }> = z.object({
  learner: z.string(),
  state: z.unknown(),
});

const checkedStates = new WeakMap<SubModel, unknown>();

export function predictSubModel(
  model: SubModel,
  features: Features,
  definitions: readonly Definition[],
): Float64Array {
  const definition = findDefinition(definitions, "learner", model.learner);
  if (!checkedStates.has(model)) checkedStates.set(model, checkState(definition, model.state));
  return definition.predict(checkedStates.get(model), features, definitions);
}

/** The outer schema does not know its learner, whose state is checked on first use. */
function checkState({ name, state: schema }: LearnerDefinition, state: unknown): unknown {
  if (!schema) return state;
  const { success, data, error } = schema.safeParse(state);
  if (success) return data;
  const message = `The model does not hold a valid ${name}. Fit it again.`;
  throw new CausalError("invalid-model", message, { cause: error });
}
