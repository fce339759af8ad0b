import type { Spec } from "@causal/core";
import { type Block, formatNumber } from "@causal/report";
import { mean, median } from "simple-statistics";
import { z } from "zod";
import type { Benchmark } from "../benchmark.js";
import { pooled } from "../measure.js";
import { sweepCharts } from "../output/charts.js";
import { groupRows, meanAndError } from "../output/summary.js";
import type { ConfigInput } from "../runner/config.js";
import { type Row, type Run, type Statistic, scoresOf, statusText } from "../runner/results.js";
import { monteCarlo } from "../scores.js";
import { count } from "../suite.js";
import { type Grid, tabulate } from "../tables.js";

const VALUES = [2, 4, 6, 8, 10, 15, 20];

/** While one limit is swept, the other is slack. */
const SWEEPS = { maxDepth: { minLeafSize: 2 }, minLeafSize: { maxDepth: 30 } };

/** Folds serve only the training rows' effects, which are not scored. */
const FOLDS = 3;

const CASES: Readonly<Record<string, ConfigInput["data"][number]>> = {
  "honest-1": { design: "honest-1" },
  "honest-2": { design: "honest-2" },
  "honest-3": { design: "honest-3" },
  "honest-4": { design: "honest-4", columns: 20 },
  "honest-5": { design: "honest-5", columns: 5 },
  "honest-6": { design: "honest-6", columns: 5 },
  "honest-7": { design: "honest-7", noise: 0.1 },
  "honest-7-noisy": { design: "honest-7", noise: 0.5 },
  ihdp: { dataset: "ihdp" },
};

const NUISANCES = {
  // A tree with no split predicts the treated share, so a leaf's effect is a difference in means.
  none: {
    outcomeLearner: null,
    propensityLearner: { name: "decision-tree", options: { maxDepth: 0, prune: false } },
  },
  forests: {},
};

const options = z.strictObject({
  rows: count.default(1000).describe("training and test rows of a design (default: 1000)"),
  runs: count.default(10).describe("training samples, or IHDP replications (default: 10)"),
  nuisances: z
    .enum(["none", "forests"])
    .default("none")
    .describe("none for the classic causal trees, or forests to adjust them (default: none)"),
});

/** The rows of one sweep, with the T-learner's nested option brought up beside the others'. */
function rowsOfSweep({ rows }: Run, option: string): Row[] {
  return rows.flatMap((row) => {
    const { swept } = row.estimator;
    const limits = (swept.learner as Spec | undefined)?.options ?? swept;
    const value = limits[option] as number;
    // The slack limit comes first in the learner's options, and the swept one last.
    if (Object.keys(limits).at(-1) !== option) return [];
    return { ...row, estimator: { ...row.estimator, swept: { [option]: value } } };
  });
}

type Figure = (row: Row) => number | undefined;

/**
 * The mean of R fits still varies, which moves 1/R of the variance into the squared bias. This is
 * the amount to move back.
 */
function leakedVariance({ biasVariance, cells }: Row): number {
  return (biasVariance?.variance ?? 0) / (cells.length - 1);
}

const FIGURES = {
  MSE: (row) => row.statistics.mse?.mean,
  "Squared bias": (row) => row.biasVariance && row.biasVariance.squaredBias - leakedVariance(row),
  Variance: (row) => row.biasVariance && row.biasVariance.variance + leakedVariance(row),
} satisfies Record<string, Figure>;

/** A column that only a sweep without failures fills. */
function ifDone(cell: (sweep: Row[]) => string | undefined): typeof cell {
  return (sweep) => (sweep.every(({ status }) => status === "done") ? cell(sweep) : undefined);
}

/** The settings share their samples, so the error is over replications of the sweep's mean. */
function sweepMse(sweep: Row[]): Statistic {
  const scores = sweep.map((row) => scoresOf(row, "mse"));
  const byReplication = scores[0].map((_, at) => mean(scores.map((values) => values[at])));
  return { ...monteCarlo(byReplication), median: median(byReplication) };
}

function meanOf(figure: Figure): (sweep: Row[]) => string | undefined {
  return (sweep) => {
    const value = pooled(sweep, figure, mean);
    return value === undefined ? undefined : formatNumber(value);
  };
}

function sweepTable(run: Run, option: string): Grid {
  const lineOf = ({ data, estimator }: Row): string => `${data.label} ${estimator.family}`;
  const mse = FIGURES.MSE as (row: Row) => number;
  const best = (sweep: Row[]): Row => sweep.reduce((a, b) => (mse(b) < mse(a) ? b : a));
  return tabulate(
    [...groupRows(rowsOfSweep(run, option), lineOf).values()],
    {
      Data: ([{ data }]) => data.label,
      Estimator: ([{ estimator }]) => estimator.family,
      MSE: (sweep) => sweep.map(statusText).find(Boolean) ?? meanAndError(sweepMse(sweep)),
      Median: ifDone((sweep) => formatNumber(sweepMse(sweep).median)),
      "Squared bias": ifDone(meanOf(FIGURES["Squared bias"])),
      Variance: ifDone(meanOf(FIGURES.Variance)),
      "Least MSE": ifDone((sweep) => formatNumber(mse(best(sweep)))),
      At: ifDone((sweep) => String(best(sweep).estimator.swept[option])),
    },
    `Mean over ${option} from ${VALUES[0]} to ${VALUES.at(-1)}`,
  );
}

function chartsOfSweep(run: Run, option: string): Block[] {
  const rows = rowsOfSweep(run, option);
  return Object.entries(FIGURES).flatMap(([heading, figure]) =>
    sweepCharts(rows, option, heading, figure),
  );
}

export const honestTrees: Benchmark<typeof options> = {
  name: "honest-trees",
  description:
    "MSE, bias and variance of honest, adaptive and T-learner trees by depth and leaf size",
  cases: Object.keys(CASES),
  options,
  config: (names, { rows, runs, nuisances }) => ({
    title: "Honest and adaptive trees",
    estimators: Object.entries(SWEEPS).flatMap(([option, slack]) => {
      const unpruned = { prune: false, ...slack };
      const causal = {
        options: { ...unpruned, folds: FOLDS, ...NUISANCES[nuisances] },
        sweep: { [option]: VALUES },
      };
      const learner = VALUES.map((value) => ({
        name: "decision-tree",
        options: { ...unpruned, [option]: value },
      }));
      return [
        { name: "honest-tree", ...causal, label: "honest" },
        { name: "adaptive-tree", ...causal, label: "adaptive" },
        { name: "t-learner", options: { folds: FOLDS }, sweep: { learner }, label: "T-learner" },
      ];
    }),
    data: names.map((label) => ({
      ...CASES[label],
      ...(CASES[label].design && { rows, testRows: rows, sharedTest: true }),
      label,
    })),
    replications: runs,
    metrics: ["mse"],
  }),
  tables: (run) => Object.keys(SWEEPS).map((option) => sweepTable(run, option)),
  charts: (run) => Object.keys(SWEEPS).flatMap((option) => chartsOfSweep(run, option)),
};
