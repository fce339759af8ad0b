// Apart from the design, so that workers need not load zod.
import { z } from "zod";
import type { Design } from "./design.js";

export const designSchema: z.ZodType<Design> = z.object({
  terms: z.array(
    z.object({
      feature: z.int().min(0),
      kind: z.enum(["number", "levels", "missing"]),
      levelValues: z.instanceof(Float64Array).optional(),
      centre: z.number(),
      spread: z.number().positive(),
    }),
  ),
});
