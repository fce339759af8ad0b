import { binningSchema, ensembleSchema } from "@causal/trees";
import { isValidEnsemble } from "@causal/trees/engine";
import { z } from "zod";
import type { BoostingState } from "./predict.js";

export const stateSchema: z.ZodType<BoostingState> = z
  .object({
    loss: z.enum(["squared", "logistic", "softmax"]),
    binning: binningSchema,
    centre: z.number(),
    scale: z.number(),
    members: z
      .array(
        z.object({
          statistics: z.array(
            z.object({ feature: z.int().min(0), bins: z.instanceof(Uint8Array) }),
          ),
          start: z.instanceof(Float64Array),
          ensembles: z.array(ensembleSchema),
        }),
      )
      .min(1),
  })
  .refine(({ binning, members }) =>
    members.every(
      ({ statistics, start, ensembles }) =>
        start.length === members[0].start.length &&
        ensembles.length <= start.length &&
        statistics.every(({ feature }) => feature < binning.length) &&
        ensembles.every(
          (trees) =>
            trees.width === 1 && isValidEnsemble(trees, binning.length + statistics.length),
        ),
    ),
  );
