import { againstControl, type EstimatorPredictor, holds } from "@causal/core/predict";
import * as z from "zod/mini";
import { TOTALS } from "../matching/point-tree.js";
import { type Matcher, NeighbourSearch } from "../matching/search.js";
import { axisCount, toCoordinates } from "../matching/space.js";
import { floatsSchema, scalingSchema } from "../schemas.js";

export const MOST_NEIGHBOURS = 1000;

const columnSchema = z.int().check(z.gte(0));

const stateSchema: z.ZodMiniType<Matcher> = z
  .object({
    space: z.object({
      numbers: z.array(z.object({ column: columnSchema, scaling: scalingSchema })),
      labels: z.array(columnSchema),
    }),
    neighbours: z.int().check(z.gte(1)).check(z.lte(MOST_NEIGHBOURS)),
    trees: z
      .array(
        z.object({
          coordinates: floatsSchema,
          axes: z.instanceof(Int32Array),
          totals: floatsSchema,
        }),
      )
      .check(z.minLength(2)),
  })
  .check(
    holds(({ space, trees }) =>
      trees.every(
        ({ coordinates, axes, totals }) =>
          coordinates.length === axes.length * axisCount(space) &&
          totals.length === axes.length * TOTALS,
      ),
    ),
  );

export const knnMatchingPredictor: EstimatorPredictor<Matcher> = {
  kind: "estimator",
  name: "knn-matching",
  state: stateSchema,
  predict(state, features) {
    const coordinates = toCoordinates(state.space, features);
    const means = state.trees.map((_, arm) => {
      const search = new NeighbourSearch(state, arm);
      return new Float64Array(features.rowCount).map((_, row) => search.mean(coordinates, row));
    });
    return againstControl(means);
  },
};
