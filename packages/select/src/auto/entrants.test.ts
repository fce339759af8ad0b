import { expect, test } from "vitest";
import { chooseLineup } from "./entrants.js";

const BY_ARM = "stacked T-learner";
const ALL = [BY_ARM, "linear R-learner", "boosted R-learner", "kernel R-learner"];

test.each([
  ["standard", "binary", 500, 100, [BY_ARM]],
  ["standard", "binary", 500, 101, []],
  ["standard", "binary", 5000, 40, ALL],
  ["standard", "binary", 5000, 41, []],
  ["standard", "multi-arm", 5000, 10, [BY_ARM]],
  ["standard", "continuous", 500, 10, ALL.slice(1)],
  ["quick", "binary", 500, 10, []],
])(
  "at %s effort, a %s study of %i × %i has Gaussian processes in %j",
  (effort, kind, rowCount, length, labels) => {
    const study = { rowCount, features: { columns: { length } }, outcome: {}, treatment: { kind } };
    const { entrants } = chooseLineup(study, effort, false);
    const own = entrants.filter(({ spec }) => JSON.stringify(spec).includes("gaussian-process"));
    expect(own.map(({ label }) => label)).toEqual(labels);
  },
);
