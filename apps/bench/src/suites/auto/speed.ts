import { z } from "zod";
import { listOf } from "../../benchmark.js";
import { findContenders, OURS } from "../../contenders.js";
import { count, countList, type Suite } from "../../suite.js";
import { fixed, formatTable, megabytes, ratio } from "../../tables.js";
import { forestRunners, type Runner, type Timings, timeInTurn } from "../../timing.js";

const EFFORTS = ["standard", "quick"] as const;
const FITS = [...EFFORTS, "forest", "grf"] as const;

type FitName = (typeof FITS)[number];

const SHAPES = [
  { name: "5000x60", rows: 5000, columns: 60, hasPeer: true },
  { name: "15000x10", rows: 15_000, columns: 10, hasPeer: true },
  { name: "100000x20", rows: 100_000, columns: 20, hasPeer: false },
];

const options = z.strictObject({
  rows: count.optional().describe("rows, instead of each case's own"),
  trees: count.default(2000).describe("trees in both forests (default: 2000, as in both)"),
  runs: count.default(1).describe("runs to take the median of (default: 1)"),
  threads: countList.default([2]).describe("thread counts to time (default: 2)"),
  only: listOf(FITS),
});

type SpeedRow = Timings<FitName> & { readonly rows: number; readonly columns: number };

export const autoSpeed: Suite<typeof options, SpeedRow> = {
  name: "auto-speed",
  description: "the time of auto's whole search, over one forest's: ours and grf's",
  cases: SHAPES.map(({ name }) => name),
  options,
  async run(names, settings, context) {
    const results: SpeedRow[] = [];
    for (const { hasPeer, ...shape } of SHAPES.filter(({ name }) => names.includes(name))) {
      const side = hasPeer && settings.only.includes("grf") ? undefined : "causal";
      const forests = forestRunners(findContenders(side, context.folder), settings.trees);
      const runners = new Map<FitName, Runner>();
      for (const fit of settings.only) {
        const runner =
          fit === "forest" || fit === "grf"
            ? forests.get(fit === "forest" ? "causal" : fit)
            : { contender: OURS, method: "auto", options: { effort: fit } };
        if (runner) runners.set(fit, runner);
      }
      const workload = { ...shape, design: "smooth-step", rows: settings.rows ?? shape.rows };
      const timings = await timeInTurn(workload, runners, settings, context);
      results.push(...timings.map((timing) => ({ ...workload, ...timing })));
    }
    return results;
  },
  format(rows) {
    const lines = rows.flatMap((row) =>
      FITS.flatMap((fit) => (row[fit] ? { ...row[fit], fit, row } : [])),
    );
    return formatTable(lines, {
      "Rows × columns": ({ row }) => `${fixed(row.rows, 0)} × ${row.columns}`,
      Threads: ({ row }) => fixed(row.threads, 0),
      Fit: ({ fit }) => fit,
      Seconds: ({ fitSeconds }) => fixed(fitSeconds, 2),
      "÷ our forest": ({ fitSeconds, row }) => fixed(ratio(fitSeconds, row.forest?.fitSeconds), 2),
      "÷ grf": ({ fitSeconds, row }) => fixed(ratio(fitSeconds, row.grf?.fitSeconds), 2),
      RMSE: ({ rmse }) => fixed(rmse, 3),
      "Peak MB": ({ peakBytes }) => megabytes(peakBytes),
      "Model MB": ({ modelBytes }) => megabytes(modelBytes),
    });
  },
};
