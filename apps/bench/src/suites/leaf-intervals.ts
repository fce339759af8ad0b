import { createEstimator, defineStudy, type Fit } from "@causal/core";
import { type Simulation, simulate } from "@causal/data";
import { intervalQuality } from "@causal/metrics";
import { catalogue } from "@causal/toolkit";
import { findLeaves, type LeafInterval, treeLeaves } from "@causal/trees";
import { mean } from "simple-statistics";
import { z } from "zod";
import { observed } from "../job.js";
import { type MonteCarlo, monteCarlo } from "../scores.js";
import { count, type Suite } from "../suite.js";
import { fixed, formatTable, percentWithError } from "../tables.js";

/** A leaf holds this many fresh rows for each training row, so its truth's error is negligible. */
const POPULATION_MULTIPLE = 25;
/** No run has this seed. */
const POPULATION_SEED = 0;

/** These get the classic tree, with the known propensity. The others get the default forests. */
const RANDOMIZED = ["randomized-nonlinear", "randomized-constant"];
const CONFOUNDED = ["smooth-step", "strong-confounding", "constant-effect"];

const TREES = ["honest-tree", "adaptive-tree"].flatMap((name) =>
  [true, false].map((prune) => ({ name, prune })),
);

const options = z.strictObject({
  rows: count
    .pipe(z.int().max(100_000))
    .default(2000)
    .describe("rows in each sample (default: 2000)"),
  runs: count.default(100).describe("samples of each design (default: 100)"),
});

interface TreeScore {
  readonly leaves: number;
  /** The share of the leaves whose interval holds their true effect. */
  readonly coverage: number;
  readonly width: number;
}

interface LeafRow {
  readonly design: string;
  readonly name: string;
  readonly prune: boolean;
  readonly coverage: MonteCarlo;
  readonly singleLeaf: MonteCarlo;
  readonly width: number;
  readonly leaves: number;
}

/** Judges each leaf's interval against the mean true effect of the population's rows in it. */
export function scoreLeaves(fit: Fit, { table, trueEffects }: Simulation): TreeScore {
  const intervals = treeLeaves(fit).map(
    ({ interval, naiveInterval }) => (interval ?? naiveInterval) as LeafInterval,
  );
  const sums = new Float64Array(intervals.length);
  const sizes = new Float64Array(intervals.length);
  const leafOf = findLeaves(fit, table);
  for (let row = 0; row < leafOf.length; row++) {
    sums[leafOf[row]] += trueEffects[0][row];
    sizes[leafOf[row]]++;
  }
  const quality = intervalQuality(
    { lower: intervals.map(({ lower }) => lower), upper: intervals.map(({ upper }) => upper) },
    sums.map((sum, leaf) => sum / sizes[leaf]),
  );
  return { leaves: intervals.length, ...quality };
}

/** A tree's leaves share one sample, so the run is the unit of the Monte Carlo error. */
function summarise(scores: readonly TreeScore[]): Omit<LeafRow, "design" | "name" | "prune"> {
  return {
    coverage: monteCarlo(scores.map(({ coverage }) => coverage)),
    singleLeaf: monteCarlo(scores.map(({ leaves }) => Number(leaves === 1))),
    width: mean(scores.map(({ width }) => width)),
    leaves: mean(scores.map(({ leaves }) => leaves)),
  };
}

export const leafIntervals: Suite<typeof options, LeafRow> = {
  name: "leaf-intervals",
  description: "how often honest and adaptive leaves' 95% intervals hold the leaves' true effects",
  cases: [...RANDOMIZED, ...CONFOUNDED],
  options,
  async run(designs, { rows, runs }, { progress }) {
    const results: LeafRow[] = [];
    for (const design of designs) {
      const isRandomized = RANDOMIZED.includes(design);
      const known = isRandomized ? { propensity: 0.5 } : {};
      const learners = isRandomized ? { outcomeLearner: null } : {};
      const size = POPULATION_MULTIPLE * rows;
      const population = simulate(design, { rows: size, seed: POPULATION_SEED });
      for (const { name, prune } of TREES) {
        progress(`${design}: ${name}, ${prune ? "pruned" : "unpruned"}`);
        const estimator = createEstimator({ name, options: { prune, ...learners } }, catalogue);
        const scores: TreeScore[] = [];
        for (let seed = 1; seed <= runs; seed++) {
          const { table, roles } = simulate(design, { rows, seed });
          const study = defineStudy(observed(table, roles), { ...roles, ...known });
          scores.push(scoreLeaves(await estimator.fit(study, { seed, threads: 1 }), population));
        }
        results.push({ design, name, prune, ...summarise(scores) });
      }
    }
    return results;
  },
  format: (rows) =>
    formatTable(rows, {
      Design: (row) => row.design,
      Tree: (row) => row.name,
      Pruned: (row) => (row.prune ? "yes" : "no"),
      "Coverage %": (row) => percentWithError(row.coverage),
      Width: (row) => fixed(row.width, 2),
      Leaves: (row) => fixed(row.leaves, 1),
      "Single leaf %": (row) => percentWithError(row.singleLeaf),
    }),
};
