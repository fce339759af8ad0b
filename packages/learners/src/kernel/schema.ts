import { z } from "zod";
import { designSchema } from "../design/schema.js";
import { MOST_DEGREE } from "./options.js";
import type { KernelState } from "./predict.js";

const numbers = z.instanceof(Float64Array).refine((values) => values.every(Number.isFinite));
const sizes = numbers.refine((values) => values.every((value) => value >= 0));

function isConsistent({ design, expansion, units, link }: KernelState): boolean {
  const { kernel, points, pointCount, coefficients, slopes, intercepts } = expansion;
  const [terms, outputs] = [design.terms.length, units.centres.length];
  return (
    outputs > 0 &&
    kernel.relevances.length === terms &&
    points.length === pointCount * terms &&
    coefficients.length === outputs * pointCount &&
    slopes.length === outputs * terms &&
    intercepts.length === outputs &&
    (link
      ? link.shares.length === Math.max(2, outputs) && link.shares.some(Boolean)
      : outputs === 1)
  );
}

export const kernelStateSchema: z.ZodType<KernelState> = z
  .object({
    design: designSchema,
    expansion: z.object({
      kernel: z.object({
        kind: z.enum(["rbf", "polynomial"]),
        degree: z.int().min(1).max(MOST_DEGREE),
        relevances: sizes,
        amplitude: z.number(),
        trend: z.number(),
      }),
      points: numbers,
      pointCount: z.int().min(0),
      coefficients: numbers,
      slopes: numbers,
      intercepts: numbers,
    }),
    units: z.object({ centres: numbers, spread: z.number() }),
    link: z
      .object({ shares: sizes, softness: z.number().positive(), sharpness: z.number().positive() })
      .optional(),
  })
  .refine(isConsistent);
