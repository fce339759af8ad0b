import { z } from "zod";
import { designSchema } from "../design/schema.js";
import type { LinearModel } from "./model.js";

export const linearModelSchema: z.ZodType<LinearModel> = z
  .object({
    design: designSchema,
    link: z.enum(["identity", "log", "logit", "softmax"]),
    coefficients: z.instanceof(Float64Array).refine((values) => values.every(Number.isFinite)),
    offset: z.number(),
    unit: z.number(),
    ceiling: z.number(),
  })
  .refine(({ design, link, coefficients }) => {
    const outputCount = coefficients.length / (design.terms.length + 1);
    return link === "softmax"
      ? Number.isInteger(outputCount) && outputCount > 0
      : outputCount === 1;
  });
