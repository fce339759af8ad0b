import { mixedProblems } from "@causal/data";
import { geometricMean, mean } from "simple-statistics";
import { z } from "zod";
import type { Benchmark } from "../benchmark.js";
import { groupRows, standardTables } from "../output/summary.js";
import { type Row, type Run, scoresOf } from "../runner/results.js";
import { count } from "../suite.js";
import { type Columns, fixed, type Grid, tabulate } from "../tables.js";

const TEST_ROWS = 1000;

/** What may be looked at while a method is being chosen, and what only afterwards. */
const STAGES = {
  development: { firstReplication: 1, ihdp: 10 },
  reporting: { firstReplication: 11, ihdp: 40 },
};

const options = z.strictObject({
  stage: z
    .enum(["development", "reporting"])
    .default("development")
    .describe(
      "development: IHDP 1-10 and its mixed problems; reporting: 11-50 (default: development)",
    ),
  rows: count.default(1000).describe("training rows of each mixed problem (default: 1000)"),
  problems: count
    .default(24)
    .describe("mixed problems, up to 48; 24 have every kind (default: 24)"),
});

const PROBLEMS = [...mixedProblems.development, ...mixedProblems.reporting];

function shapeOf({ data }: Row): string {
  return PROBLEMS.find(({ name }) => name === data.design)?.shape as string;
}

/** The problems' scales differ, so their errors are pooled by the geometric mean. */
function mixedTable(rows: readonly Row[]): Grid {
  const pooled = (group: readonly Row[], label: string): string | undefined => {
    const own = group.filter(({ estimator }) => estimator.label === label);
    const failed = own.filter(({ status }) => status !== "done").length;
    if (failed > 0) return `failed (${failed} of ${own.length})`;
    return fixed(geometricMean(own.map((row) => mean(scoresOf(row, "pehe")))), 3);
  };
  const labels = [...new Set(rows.map(({ estimator }) => estimator.label))];
  const groups: [string, readonly Row[]][] = [...groupRows(rows, shapeOf), ["all", rows]];
  const columns: Columns<(typeof groups)[number]> = {
    "Shape of the effect": ([shape]) => shape,
    Problems: ([, group]) => fixed(group.length / labels.length, 0),
    ...Object.fromEntries(labels.map((label) => [label, ([, group]) => pooled(group, label)])),
  };
  return tabulate(groups, columns, "Mixed problems: geometric mean of PEHE");
}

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
  config(names, { stage, rows, problems }) {
    const { firstReplication, ihdp } = STAGES[stage];
    const design = mixedProblems[stage].slice(0, problems).map(({ name }) => name);
    return {
      title: `The stacked T-learner (${stage})`,
      estimators: [
        { name: "t-learner", options: { learner: "stack", borrow: true }, label: "stacked-t" },
        { name: "causal-forest" },
        { name: "x-learner", options: { learner: "boosting" }, label: "boosted-x" },
      ],
      data: names.map((name) =>
        name === "ihdp"
          ? { dataset: name, replications: ihdp }
          : { design, rows, testRows: TEST_ROWS, replications: 1 },
      ),
      firstReplication,
      metrics: ["pehe", "ateError"],
    };
  },
  tables,
};
