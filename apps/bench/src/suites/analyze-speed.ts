import { dirname, join } from "node:path";
import { simulate } from "@causal/data";
import type { AnalysisSummary } from "@causal/toolkit";
import { z } from "zod";
import { buildCommand, SIMULATED_ROLES, timeCommand } from "../command.js";
import { observed, withInputs } from "../job.js";
import { medians } from "../measure.js";
import { count, countList, type Suite, type SuiteContext } from "../suite.js";
import { fixed, formatTable } from "../tables.js";

const SHAPES = [
  [500, 10],
  [2000, 200],
  [20_000, 10],
];
const ESTIMATORS = { forest: "causal-forest", auto: "auto" };
const CASES = Object.entries(ESTIMATORS).flatMap(([label, estimator]) =>
  SHAPES.map(([rows, columns]) => ({
    name: `${label}-${rows}x${columns}`,
    estimator,
    rows,
    columns,
  })),
);
/** About the design's average effect, so that a policy is learned, recommended and refitted. */
const COST = "2";

const options = z.strictObject({
  rows: count.optional().describe("rows, instead of each case's own"),
  runs: count.default(3).describe("runs to take the median of (default: 3)"),
  threads: countList.default([2]).describe("thread counts to time (default: 2)"),
});

interface Seconds {
  /** From the study to the result, as the summary gives it. */
  readonly work: number;
  /** The whole process, which also starts, reads the file and writes the results. */
  readonly command: number;
}

type Case = (typeof CASES)[number];

interface SpeedRow extends Case {
  readonly threads: number;
  readonly fit: Seconds;
  readonly analyze: Seconds;
}

async function timeWork(parameters: readonly string[]): Promise<Seconds> {
  const { stdout, seconds: command } = await timeCommand([...parameters, "--json"]);
  const { timings }: AnalysisSummary = JSON.parse(stdout);
  return { work: timings.analyzeSeconds ?? timings.fitSeconds, command };
}

/** The two commands take turns on one file, so that a drift in the machine's speed hits both. */
function timeCase(
  workload: Case,
  settings: z.output<typeof options>,
  { folder, progress }: SuiteContext,
): Promise<SpeedRow[]> {
  const { name, estimator, rows, columns } = workload;
  const { table, roles } = simulate("smooth-step", { rows, columns });
  return withInputs({ roles, data: observed(table, roles) }, folder, async ({ data }) => {
    const results: SpeedRow[] = [];
    for (const threads of settings.threads) {
      const method = ["--estimator", estimator, "--threads", `${threads}`];
      const shared = [data, ...SIMULATED_ROLES, ...method, "--out", join(dirname(data), "out")];
      const [fits, analyses]: Seconds[][] = [[], []];
      for (let run = 1; run <= settings.runs; run++) {
        progress(`${name}, threads ${threads}: run ${run}`);
        fits.push(await timeWork(["fit", ...shared]));
        analyses.push(await timeWork(["analyze", ...shared, "--cost", COST]));
      }
      const [fit, analyze] = [fits, analyses].map((runs) => medians(runs, ["work", "command"]));
      results.push({ ...workload, threads, fit, analyze });
    }
    return results;
  });
}

export const analyzeSpeed: Suite<typeof options, SpeedRow> = {
  name: "analyze-speed",
  description: "the time of causal analyze, over that of causal fit with the same estimator",
  cases: CASES.map(({ name }) => name),
  options,
  async run(names, settings, context) {
    await buildCommand();
    const results: SpeedRow[] = [];
    for (const one of CASES.filter(({ name }) => names.includes(name))) {
      results.push(
        ...(await timeCase({ ...one, rows: settings.rows ?? one.rows }, settings, context)),
      );
    }
    return results;
  },
  format: (rows) =>
    formatTable(rows, {
      Estimator: ({ estimator }) => estimator,
      "Rows × columns": (row) => `${fixed(row.rows, 0)} × ${row.columns}`,
      Threads: ({ threads }) => fixed(threads, 0),
      "Fit, s": ({ fit }) => fixed(fit.work, 2),
      "Analyze, s": ({ analyze }) => fixed(analyze.work, 2),
      Ratio: ({ fit, analyze }) => fixed(analyze.work / fit.work, 2),
      "Ratio of whole commands": ({ fit, analyze }) => fixed(analyze.command / fit.command, 2),
    }),
};
