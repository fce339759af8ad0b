import { z } from "zod";
import type { Benchmark } from "../benchmark.js";
import { standardTables } from "../output/summary.js";
import type { Run } from "../runner/results.js";
import type { Grid } from "../tables.js";
import {
  firstReplication,
  IHDP_REPLICATIONS,
  mixedData,
  mixedOptions,
  mixedTable,
  stage,
} from "./mixed.js";

const options = z.strictObject({
  stage: stage
    .default("development")
    .describe(
      "development: IHDP 1-10 and its mixed problems; reporting: 11-50 (default: development)",
    ),
  ...mixedOptions,
});

function tables(run: Run): Grid[] {
  const mixed = run.rows.filter(({ data }) => data.design);
  const ihdp = run.rows.filter(({ data }) => data.dataset);
  return [
    ...standardTables({ ...run, rows: ihdp }),
    ...(mixed.length > 0 ? [mixedTable(mixed)] : []),
  ];
}

export const stacked: Benchmark<typeof options> = {
  name: "stacked",
  description:
    "the T-learner over stacked learners, beside the causal forest and a boosted X-learner",
  cases: ["ihdp", "mixed"],
  options,
  config(names, size) {
    return {
      title: `The stacked T-learner (${size.stage})`,
      estimators: [
        { name: "t-learner", options: { learner: "stack", borrow: true }, label: "stacked-t" },
        { name: "causal-forest" },
        { name: "x-learner", options: { learner: "boosting" }, label: "boosted-x" },
      ],
      data: names.map((name) =>
        name === "ihdp"
          ? { dataset: name, replications: IHDP_REPLICATIONS[size.stage] }
          : mixedData(size),
      ),
      firstReplication: firstReplication(size.stage),
      metrics: ["pehe", "ateError"],
    };
  },
  tables,
};
