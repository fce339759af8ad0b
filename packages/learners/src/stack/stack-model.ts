import {
  CausalError,
  type Definition,
  type Features,
  predictSubModel,
  type SubModel,
  subModelSchema,
} from "@causal/core";
import { z } from "zod";

export interface StackState {
  /** Those with a positive weight. The weights sum to 1. */
  readonly members: readonly { readonly model: SubModel; readonly weight: number }[];
}

export const stackSchema: z.ZodType<StackState> = z.object({
  members: z.array(z.object({ model: subModelSchema, weight: z.number().gt(0).max(1) })).min(1),
});

export function predictStack(
  { members }: StackState,
  features: Features,
  definitions: readonly Definition[],
): Float64Array {
  const predictions = members.map(({ model }) => predictSubModel(model, features, definitions));
  if (predictions.some(({ length }) => length !== predictions[0].length)) {
    throw new CausalError("invalid-model", "The model does not hold a valid stack. Fit it again.");
  }
  const weights = members.map(({ weight }) => weight);
  return predictions[0].map((_, at) => mix(predictions, weights, at));
}

/** The weighted mean of the members' predictions at one position. */
export function mix(
  predictions: readonly Float64Array[],
  weights: readonly number[],
  at: number,
): number {
  let sum = 0;
  let total = 0;
  for (let member = 0; member < weights.length; member++) {
    sum += weights[member] * predictions[member][at];
    total += weights[member];
  }
  // The total is 1 but for rounding, which must not carry a probability past 1.
  return sum / total;
}
