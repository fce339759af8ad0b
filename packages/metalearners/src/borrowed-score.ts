import type { Features } from "@causal/core";
import { z } from "zod";
import { floatsSchema } from "./schemas.js";

/** A rising curve through (knot, score), straight between the knots and flat beyond them. */
export interface NormalScores {
  readonly knots: Float64Array;
  readonly scores: Float64Array;
}

/** An arm's extra covariate: the normal score of the `lender` arm's predicted outcome. */
export interface Borrowing extends NormalScores {
  readonly lender: number;
}

export const borrowingSchema: z.ZodType<Borrowing> = z
  .object({ lender: z.int().min(0), knots: floatsSchema, scores: floatsSchema })
  .refine(({ knots, scores }) => knots.length > 0 && knots.length === scores.length);

export function withScore(
  { rowCount, columns }: Features,
  predicted: Float64Array,
  { knots, scores }: NormalScores,
): Features {
  const values = predicted.map((value) => {
    let above = 0;
    while (above < knots.length && knots[above] <= value) above++;
    if (above === 0 || above === knots.length) return scores[Math.max(0, above - 1)];
    const share = (value - knots[above - 1]) / (knots[above] - knots[above - 1]);
    return scores[above - 1] + share * (scores[above] - scores[above - 1]);
  });
  return { rowCount, columns: [...columns, { name: "borrowed outcome", values, levelCount: 0 }] };
}
