import { weightedMean } from "@causal/core";
import { ColumnReader, type Values, type WeightOptions, weightSchema } from "./columns.js";

export function meanSquaredDifference(
  first: Float64Array,
  second: Float64Array,
  weights: Float64Array | undefined,
): number {
  const squares = first.map((value, row) => (value - second[row]) ** 2);
  return weightedMean(squares, weights);
}

/** Checks the arguments of a metric that compares two columns, given by name. */
export function readPair(
  metric: string,
  columns: Record<string, Values>,
  options: WeightOptions | undefined,
): [first: Float64Array, second: Float64Array, weights: Float64Array | undefined] {
  const read = new ColumnReader(metric);
  const [first, second] = Object.entries(columns).map((entry) => read.numbers(...entry));
  return [first, second, read.weights(read.options(weightSchema, options).weights)];
}
