import { subModelSchema } from "@causal/core";
import { binningSchema, ensembleSchema } from "@causal/trees";
import { isValidEnsemble, treeCount } from "@causal/trees/engine";
import { z } from "zod";
import type { EffectModel } from "../effect-model.js";
import { drawCount, LEAST_DRAWS, type Posterior } from "./posterior.js";

const batchSchema = z.object({
  constants: z.instanceof(Float64Array).refine((values) => values.every(Number.isFinite)),
  parts: z.array(z.object({ ensemble: ensembleSchema, drawStarts: z.instanceof(Uint32Array) })),
});

/** Checks a posterior read from a file, so that prediction can neither hang nor leave its arrays. */
export const posteriorSchema: z.ZodType<Posterior> = z
  .object({
    binning: binningSchema,
    armCount: z.int().min(1),
    probit: z.boolean(),
    centre: z.number(),
    scale: z.number(),
    chainCount: z.int().min(1),
    batches: z.array(batchSchema).min(1),
  })
  .refine(({ binning, armCount, batches }) =>
    batches.every(
      ({ constants, parts }) =>
        constants.length > 0 &&
        constants.length % armCount === 0 &&
        parts.every(
          ({ ensemble, drawStarts }) =>
            (ensemble.width === 1 || ensemble.width === armCount) &&
            isValidEnsemble(ensemble, binning.length) &&
            ensemble.leaves.every(Number.isFinite) &&
            drawStarts.length === constants.length / armCount + 1 &&
            drawStarts.every((start, at) => start <= (drawStarts[at + 1] ?? treeCount(ensemble))),
        ),
    ),
  )
  .refine((posterior) => {
    const length = drawCount(posterior) / posterior.chainCount;
    return Number.isInteger(length) && length >= LEAST_DRAWS;
  });

export const effectModelSchema: z.ZodType<EffectModel> = z.object({
  posterior: posteriorSchema.refine(({ armCount }) => armCount >= 2),
  propensity: z.object({ models: z.array(subModelSchema).min(1), known: z.boolean() }).optional(),
});
