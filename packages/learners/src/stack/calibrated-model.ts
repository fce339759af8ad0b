import {
  CausalError,
  type Definition,
  type Features,
  predictSubModel,
  type SubModel,
  subModelSchema,
} from "@causal/core";
import { z } from "zod";
import { applyCurves, type Curve } from "./calibration-curve.js";

export interface CalibratedState {
  readonly model: SubModel;
  /** One for a binary target, and otherwise one for each class. */
  readonly curves: readonly Curve[];
}

const points = z.instanceof(Float64Array).refine((values) => values.every(Number.isFinite));

const curveSchema: z.ZodType<Curve> = z.union([
  z.object({ floor: z.number().min(1e-15).max(0.5), intercept: z.number(), slope: z.number() }),
  z
    .object({ from: points, to: points })
    .refine(({ from, to }) => from.length > 0 && from.length === to.length),
]);

export const calibratedSchema: z.ZodType<CalibratedState> = z.object({
  model: subModelSchema,
  curves: z.array(curveSchema).min(1),
});

export function predictCalibrated(
  { model, curves }: CalibratedState,
  features: Features,
  definitions: readonly Definition[],
): Float64Array {
  const probabilities = predictSubModel(model, features, definitions);
  if (probabilities.length !== curves.length * features.rowCount) {
    const message = "The model does not hold a valid calibration. Fit it again.";
    throw new CausalError("invalid-model", message);
  }
  return applyCurves(probabilities.slice(), features.rowCount, () => curves);
}
