import { defineLearner, type Features, weightedMean } from "@causal/core";
import { z } from "zod";

/**
 * Predicts the weighted mean of the rows that are alike in the listed columns, by sign for a number.
 * It is exactly right where nothing else matters, and with no columns it is the overall mean.
 */
export function cellMeans() {
  const fits: number[] = [];
  const cellOf = ({ columns }: Features, by: readonly string[], row: number) =>
    columns
      .filter(({ name }) => by.includes(name))
      .map(({ values, levelCount }) => (levelCount ? values[row] : values[row] > 0))
      .join();
  const learner = defineLearner({
    name: "cells",
    description: "Weighted means within cells.",
    options: z.strictObject({ by: z.array(z.string()).default([]) }),
    capabilities: { targets: ["continuous", "binary"], weights: true, outOfBag: false },
    async fit({ features, target, weights }, { by }, context) {
      context.advance(1);
      fits.push(target.length);
      const cells: Record<string, [number, number]> = {};
      for (let row = 0; row < target.length; row++) {
        const key = cellOf(features, by, row);
        const [sum, total] = cells[key] ?? [0, 0];
        const weight = weights?.[row] ?? 1;
        if (weight > 0) cells[key] = [sum + weight * target[row], total + weight];
      }
      return { state: { by, cells, overall: weightedMean(target, weights) } };
    },
    predict: ({ by, cells, overall }, features) =>
      new Float64Array(features.rowCount).map((_, row) => {
        const [sum, total] = cells[cellOf(features, by, row)] ?? [overall, 1];
        return sum / total;
      }),
  });
  return { cells: (...by: string[]) => learner({ by }), fits };
}
