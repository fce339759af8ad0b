import { simulate } from "@causal/data";
import type { Target } from "@causal/inference";
import { dotChart } from "@causal/report";
import { z } from "zod";
import type { Benchmark } from "../benchmark.js";
import { TARGETS, trueAverageEffect } from "../population.js";
import { type Row, type Run, statusText } from "../runner/results.js";
import { type IntervalScores, scoreIntervals } from "../scores.js";
import { count } from "../suite.js";
import { fixed, percentWithError, plusMinus, ratio, tabulate } from "../tables.js";

/** It fixes the population values to about 0.001. No replication has its seed. */
const POPULATION = { rows: 1_000_000, seed: 0 };

const options = z.strictObject({
  rows: count.default(2000).describe("rows in each sample (default: 2000)"),
  trees: count.default(2000).describe("trees in each forest (default: 2000)"),
  runs: count.pipe(z.int().min(2)).default(500).describe("samples of each design (default: 500)"),
});

/** A failed design has its status in place of scores. */
interface Line extends Partial<IntervalScores> {
  readonly design: string;
  readonly target: Target;
  readonly truth: number;
  readonly status?: string;
}

function scoreTargets(row: Row): Line[] {
  const design = row.data.label;
  const population = simulate(design, POPULATION);
  const status = statusText(row);
  const effects = row.cells.flatMap(({ averageEffects = [] }) => averageEffects);
  return TARGETS.map((target) => {
    const truth = trueAverageEffect(population, target);
    const intervals = effects.filter((effect) => effect.target === target);
    return { design, target, truth, ...(status ? { status } : scoreIntervals(intervals, truth)) };
  });
}

/** The table and the chart share the lines, since each draws a population. */
const scored = new WeakMap<Run, Line[]>();

function linesOf(run: Run): Line[] {
  if (!scored.has(run)) scored.set(run, run.rows.flatMap(scoreTargets));
  return scored.get(run) as Line[];
}

function coverageText({ status, coverage }: Line): string | undefined {
  return status ?? percentWithError(coverage);
}

export const coverage: Benchmark<typeof options> = {
  name: "coverage",
  description: "how often the average effects' 95% intervals hold the population values",
  cases: ["moderate-confounding", "weighted", "clustered", "weighted-clustered"],
  options,
  config: (designs, { rows, trees, runs }) => ({
    title: "Coverage of the average effects",
    estimators: [{ name: "causal-forest", options: { trees } }],
    data: designs.map((design) => ({ design, rows, label: design })),
    replications: runs,
    metrics: [],
    averageEffects: TARGETS,
  }),
  tables: (run) => [
    tabulate(linesOf(run), {
      Design: (line) => line.design,
      Target: (line) => line.target,
      Truth: (line) => fixed(line.truth, 3),
      "Coverage %": coverageText,
      Bias: ({ bias }) => plusMinus(fixed(bias?.mean, 4), fixed(bias?.error, 4)),
      "Mean SE": (line) => fixed(line.meanStdError, 4),
      SD: (line) => fixed(line.spread, 4),
      "SE / SD": (line) => fixed(ratio(line.meanStdError, line.spread), 2),
    }),
  ],
  charts: (run) => [
    dotChart({
      title: "Coverage of the 95% intervals",
      valueLabel: "Coverage %",
      rules: [{ value: 95, label: "Nominal" }],
      rows: linesOf(run).map((line) => ({
        label: `${line.design}, ${line.target}`,
        value: line.coverage && 100 * line.coverage.mean,
        note: coverageText(line),
      })),
    }),
  ],
};
