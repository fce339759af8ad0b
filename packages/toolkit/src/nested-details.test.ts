import { defineStudy } from "@causal/core";
import { simulate } from "@causal/data";
import { expect, test } from "vitest";
import { fitStudy } from "./index.js";

test.each(["t-learner", "dr-learner"])(
  "a tree's rules stay out of a %s's summary",
  async (name) => {
    const { table, roles } = simulate("smooth-step", { rows: 200, columns: 3 });
    const options = { learner: "decision-tree", propensityLearner: "constant" };
    const run = { estimator: { name, options }, threads: 1 };
    expect((await fitStudy(defineStudy(table, roles), run)).summary.details).toBeUndefined();
  },
);
