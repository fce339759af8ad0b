import { Random } from "@causal/core";
import { expect, it } from "vitest";
import { EdgeSearch } from "./edge-search.js";

it.each([
  ["even", (u) => u],
  ["skewed", (u) => Math.exp(40 * u)],
  ["huge", (u) => 1.7e308 * (2 * u - 1)],
  ["tiny", (u) => 1e-320 * u],
])("counts the edges below %s values, with a grid and without", (_, shape) => {
  const random = new Random(1, "edges");
  const draw = (length) => Array.from({ length }, () => shape(random.uniform()));
  for (const edgeCount of [0, 1, 2, 100]) {
    const edges = Float64Array.from(new Set(draw(edgeCount))).sort();
    const values = Float64Array.from([...draw(300), ...edges, -Infinity, Infinity]);
    for (const valueCount of [1, values.length]) {
      const counts = new Int32Array(values.length);
      new EdgeSearch(edges, valueCount).countBelow(values, counts);
      expect([...counts]).toEqual([...values].map((v) => edges.filter((e) => e < v).length));
    }
  }
});
