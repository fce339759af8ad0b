import { z } from "zod";
import type { Benchmark } from "../benchmark.js";
import { type BySide, SIDES, type Side } from "../contenders.js";
import { groupRows } from "../output/summary.js";
import { type Row, scoresOf, statusText } from "../runner/results.js";
import { type MonteCarlo, monteCarlo, pairedRatio } from "../scores.js";
import { count, MIN_NODE_SIZE } from "../suite.js";
import { fixed, percent, percentWithError, plusMinus, tabulate } from "../tables.js";

const options = z.strictObject({
  rows: count.default(2000).describe("rows in each sample (default: 2000)"),
  trees: count.default(2000).describe("trees in each forest (default: 2000)"),
  runs: count.default(10).describe("seeds for each design (default: 10)"),
});

interface Comparison extends BySide<Row> {
  readonly design: string;
  /** Our mean RMSE over grf's. */
  readonly rmseRatio?: MonteCarlo;
  /** Our coverage minus grf's. */
  readonly coverageGap?: MonteCarlo;
}

/** Both sides saw the same samples, so their differences are paired by seed. */
function compare([design, rows]: [string, readonly Row[]]): Comparison {
  const [causal, grf] = SIDES.map((side) => rows.find((row) => row.estimator.label === side));
  if (causal?.status !== "done" || grf?.status !== "done") return { design, causal, grf };
  const theirs = scoresOf(grf, "coverage");
  const gaps = scoresOf(causal, "coverage").map((share, run) => share - theirs[run]);
  const rmseRatio = pairedRatio(scoresOf(causal, "pehe"), scoresOf(grf, "pehe"));
  return { design, causal, grf, rmseRatio, coverageGap: monteCarlo(gaps) };
}

function rmse(side: Side): (comparison: Comparison) => string | undefined {
  return ({ [side]: row }) => row && (statusText(row) ?? fixed(row.statistics.pehe?.mean, 4));
}

export const accuracy: Benchmark<typeof options> = {
  name: "accuracy",
  description: "out-of-bag RMSE and pointwise 95% coverage, ours beside grf's",
  cases: [
    "smooth-step",
    "strong-confounding",
    "tail-threshold",
    "constant-effect",
    "low-noise",
    "continuous-dose",
    "rare-modifier",
    "tied-columns",
    "mostly-binary",
    "skewed-missing",
    "text-categories",
    "weighted-clustered",
  ],
  options,
  config(designs, { rows, trees, runs }) {
    const forest = { trees, minNodeSize: MIN_NODE_SIZE };
    return {
      title: "Accuracy of the causal forest",
      estimators: [
        { name: "causal-forest", options: forest, label: "causal" },
        { peer: "grf", options: forest },
      ],
      data: designs.map((design) => ({ design, rows, label: design })),
      replications: runs,
      metrics: ["pehe", "coverage"],
    };
  },
  tables: ({ rows }) => [
    tabulate([...groupRows(rows, ({ data }) => data.label)].map(compare), {
      Design: ({ design }) => design,
      RMSE: rmse("causal"),
      "grf RMSE": rmse("grf"),
      Ratio: ({ rmseRatio }) => plusMinus(fixed(rmseRatio?.mean, 3), fixed(rmseRatio?.error, 3)),
      "Coverage %": ({ causal }) => percent(causal?.statistics.coverage?.mean),
      "grf coverage %": ({ grf }) => percent(grf?.statistics.coverage?.mean),
      Difference: ({ coverageGap: gap }) => percentWithError(gap),
    }),
  ],
};
