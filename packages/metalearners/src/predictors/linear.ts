import {
  type ContrastEffects,
  type EstimatorPredictor,
  type Features,
  holds,
  invalidModel,
} from "@causal/core/predict";
import * as z from "zod/mini";
import { evaluate, type LinearEffect } from "../linear/effect.js";
import { type Term, totalWidth } from "../linear/terms.js";
import { floatsSchema, scalingSchema } from "../schemas.js";

export interface LinearState {
  readonly terms: readonly Term[];
  readonly effects: readonly LinearEffect[];
}

const termSchema = z
  .extend(scalingSchema, {
    shares: z.optional(floatsSchema),
    places: z.optional(z.instanceof(Int32Array)),
  })
  .check(holds(({ shares, places }) => !places?.some((at) => shares?.[at] === undefined)));

export const linearSchema: z.ZodMiniType<LinearState> = z
  .object({
    terms: z.array(termSchema),
    effects: z.array(
      z.object({
        coefficients: floatsSchema,
        covariances: z.array(floatsSchema).check(z.minLength(1)),
      }),
    ),
  })
  .check(
    holds(({ terms, effects }) =>
      effects.every(
        ({ coefficients: { length }, covariances }) =>
          length === totalWidth(terms) && covariances.every((one) => one.length === length ** 2),
      ),
    ),
  );

export function predictLinear(
  { terms, effects }: LinearState,
  features: Features,
): ContrastEffects[] {
  if (terms.length !== features.columns.length) throw invalidModel("does not match its covariates");
  return effects.map((effect) => evaluate(effect, terms, features));
}

export const linearInteractionsPredictor: EstimatorPredictor<LinearState> = {
  kind: "estimator",
  name: "linear-interactions",
  state: linearSchema,
  predict: predictLinear,
};
