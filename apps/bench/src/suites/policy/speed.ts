import { defineStudy } from "@causal/core";
import { simulate } from "@causal/data";
import { causalForest } from "@causal/forest";
import { policyTree } from "@causal/policy";
import { z } from "zod";
import { observed } from "../../job.js";
import { medians, timed } from "../../measure.js";
import { count, countList, type Suite } from "../../suite.js";
import { fixed, formatTable } from "../../tables.js";

const SHAPES: Readonly<Record<string, { rows: number; columns: number }>> = {
  "100000x20": { rows: 100_000, columns: 20 },
  "2000x200": { rows: 2000, columns: 200 },
  "500x20": { rows: 500, columns: 20 },
};

/** In the middle of the design's effects, so that the tree has something to find. */
const COST = 2.5;
const BUDGET = { share: 0.2 };

const options = z.strictObject({
  threads: countList.default([1]).describe("thread counts to time (default: 1)"),
  runs: count.default(3).describe("timed runs, of which the median is shown (default: 3)"),
  trees: count.default(2000).describe("trees of the forest (default: 2000)"),
});

interface SpeedRow {
  readonly shape: string;
  readonly threads: number;
  readonly forestSeconds: number;
  readonly treeSeconds: number;
  readonly budgetSeconds: number;
}

export const policySpeed: Suite<typeof options, SpeedRow> = {
  name: "policy-speed",
  description: "time of a policy tree of depth 2, beside the fit of the forest that it follows",
  cases: Object.keys(SHAPES),
  options,
  async run(shapes, { threads: counts, runs, trees }, { progress }) {
    const results: SpeedRow[] = [];
    for (const shape of shapes) {
      const { table, roles } = simulate("smooth-step", SHAPES[shape]);
      for (const threads of counts) {
        progress(`${shape}, threads ${threads}`);
        const times = [];
        for (let run = 0; run < runs; run++) {
          // A new study each time, or the forest would reuse its nuisances and bins.
          const study = defineStudy(observed(table, roles), roles);
          const [fit, forestSeconds] = await timed(() =>
            causalForest({ trees }).fit(study, { threads }),
          );
          const [, treeSeconds] = await timed(() => policyTree(fit, { cost: COST }, { threads }));
          const [, budgetSeconds] = await timed(() =>
            policyTree(fit, { cost: COST, budget: BUDGET }, { threads }),
          );
          times.push({ forestSeconds, treeSeconds, budgetSeconds });
        }
        results.push({
          shape,
          threads,
          ...medians(times, ["forestSeconds", "treeSeconds", "budgetSeconds"]),
        });
      }
    }
    return results;
  },
  format: (rows) =>
    formatTable(rows, {
      Shape: (row) => row.shape,
      Threads: (row) => String(row.threads),
      "Forest seconds": (row) => fixed(row.forestSeconds, 2),
      "Policy tree seconds": (row) => fixed(row.treeSeconds, 3),
      "Tree / forest": (row) => fixed(row.treeSeconds / row.forestSeconds, 3),
      "With a budget, seconds": (row) => fixed(row.budgetSeconds, 3),
    }),
};
