import type { Benchmark } from "../benchmark.js";
import { count } from "../suite.js";
import { SIZES } from "./bcf-speed.js";
import { chainOptions, individualTable } from "./targeted-selection.js";

const options = chainOptions.extend({
  rows: count.optional().describe("rows, instead of each case's own"),
  runs: count.default(5).describe("samples of each size (default: 5)"),
});

export const bcfCoverage: Benchmark<typeof options> = {
  name: "bcf-coverage",
  description: "pointwise 95% coverage of the default BCF, at the sizes that are timed",
  cases: Object.keys(SIZES),
  options,
  config: (names, { rows, runs, chains, burnIn, draws }) => ({
    title: "Pointwise coverage of BCF",
    estimators: [{ name: "bcf", options: { chains, burnIn, draws } }],
    data: Object.entries(SIZES)
      .filter(([name]) => names.includes(name))
      .map(([, size]) => ({ design: "smooth-step", ...size, rows: rows ?? size.rows })),
    replications: runs,
    metrics: ["bias", "pehe", "coverage", "width"],
  }),
  tables: (run) => [individualTable(run)],
};
