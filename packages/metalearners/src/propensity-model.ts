import {
  type Definition,
  type Features,
  type FitContext,
  type Learning,
  NO_FOLD,
  predictSubModel,
  propensityFitters,
  readPropensities,
  type Study,
  type SubModel,
  subModelSchema,
} from "@causal/core";
import { z } from "zod";

/** Gives new rows their arms' probabilities: the same for all, one per contrast, or from models. */
export type PropensityModel =
  { readonly shares: readonly number[] } | { readonly models: readonly SubModel[] };

export const propensityModelSchema: z.ZodType<PropensityModel> = z.union([
  z.object({ shares: z.array(z.number()).min(1) }),
  z.object({ models: z.array(subModelSchema).min(1) }),
]);

/** A known propensity that differs between rows is learned all the same: new rows do not bring it. */
export async function fitPropensityModel(
  study: Study,
  how: Learning,
  context: FitContext,
): Promise<PropensityModel> {
  const known = study.propensity;
  if (known?.every((values) => values.every((value) => value === values[0]))) {
    return { shares: known.map(([share]) => share) };
  }
  const fitters = propensityFitters(study, how, context);
  const stage = context.stage("", 1 / fitters.length);
  const fits = await Promise.all(fitters.map((fitter) => fitter.without(NO_FOLD, stage)));
  return { models: fits.map(({ model }) => model) };
}

export function predictPropensity(
  model: PropensityModel,
  contrasts: number,
  features: Features,
  definitions: readonly Definition[],
): readonly Float64Array[] {
  if ("shares" in model) {
    return model.shares.map((share) => new Float64Array(features.rowCount).fill(share));
  }
  const outputs = model.models.map((one) => predictSubModel(one, features, definitions));
  return readPropensities(outputs, contrasts);
}

/** Whether it can have come from a study with so many contrasts. */
export function suits(model: PropensityModel, contrasts: number): boolean {
  if ("shares" in model) return model.shares.length === contrasts;
  return model.models.length === 1 || (contrasts > 1 && model.models.length === contrasts + 1);
}
