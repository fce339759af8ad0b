import { defineLearner, defineRegression, type LearningData, Random } from "@causal/core";
import { z } from "zod";

const targets = ["continuous", "binary", "multi-class"] as const;

/** Learns nothing, and predicts these columns: one, or one for each class. */
export const columns = defineLearner({
  name: "columns",
  description: "Repeats covariates.",
  options: z.strictObject({ names: z.array(z.string()) }),
  capabilities: { targets, weights: true, outOfBag: false },
  fit: async (_, { names }) => ({ state: names }),
  predict: (names, features) =>
    Float64Array.from(
      names.flatMap((name) => [...(features.columns.find((c) => c.name === name)?.values ?? [])]),
    ),
});

export const column = (...names: string[]) => columns({ names });

/** Recalls the target of a row whose first covariate it has seen, and otherwise says ½. */
export const memoriser = defineLearner({
  name: "memoriser",
  description: "A lookup table.",
  options: z.strictObject({}),
  capabilities: { targets: ["continuous", "binary"], weights: false, outOfBag: false },
  fit: async ({ features, target }) => ({ state: { keys: features.columns[0].values, target } }),
  predict: ({ keys, target }, features) =>
    features.columns[0].values.map((key) => target[keys.indexOf(key)] ?? 0.5),
});

/** Predicts one column, and records the data of every fit. */
export function watched(name: string, outOfBag: boolean) {
  const fits: LearningData[] = [];
  const learner = defineLearner({
    ...columns.definition,
    name: `watched-${name}`,
    capabilities: { targets, weights: true, outOfBag },
    async fit(data, { names }) {
      fits.push(data);
      return { state: names, outOfBag: columns.definition.predict(names, data.features, []) };
    },
  })({ names: [name] });
  return { learner, fits };
}

export type Row = Record<string, number | string>;

export function simulateRows(count: number, draw: (random: Random, row: number) => Row): Row[] {
  const random = new Random(1, "stack");
  return Array.from({ length: count }, (_, row) => draw(random, row));
}

/** `y` on every other column that has no role. */
export function regression(rows: Row[], roles: { weights?: string; cluster?: string } = {}) {
  const used = ["y", ...Object.values(roles)];
  const covariates = Object.keys(rows[0]).filter((name) => !used.includes(name));
  return defineRegression(rows, { target: "y", covariates, ...roles });
}

export const logistic = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));
