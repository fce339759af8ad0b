import { createEstimator, defineStudy, Random, type Spec, type Study } from "@causal/core";
import { sensitivity as analyse, type SensitivityPoint } from "@causal/inference";
import { catalogue } from "@causal/toolkit";
import { mean } from "simple-statistics";
import { z } from "zod";
import { type MonteCarlo, monteCarlo } from "../scores.js";
import { count, type Suite } from "../suite.js";
import { type Columns, fixed, formatTable, percentWithError, plusMinus } from "../tables.js";

const LINEAR: Spec = {
  name: "dr-learner",
  options: { learner: "least-squares", propensityLearner: "logistic" },
};
const SMALL_BCF = { prognosticTrees: 30, effectTrees: 10, chains: 1, burnIn: 100, draws: 200 };

const CASES: Readonly<Record<string, { estimator: Spec; refit?: boolean }>> = {
  "dr-learner": { estimator: LINEAR },
  "dr-learner-refit": { estimator: LINEAR, refit: true },
  "causal-forest": { estimator: { name: "causal-forest", options: { trees: 100 } } },
  bcf: { estimator: { name: "bcf", options: { ...SMALL_BCF, propensityLearner: "logistic" } } },
};

const TARGETS = ["all", "treated"] as const;
const GRID = 2000;

const options = z.strictObject({
  rows: count.default(1000).describe("rows in each sample (default: 1000)"),
  runs: count.default(100).describe("samples of each case (default: 100)"),
});

interface Scores {
  readonly bias: MonteCarlo;
  readonly coverage: MonteCarlo;
}

interface SensitivityRow {
  readonly name: string;
  readonly target: string;
  readonly before: Scores;
  readonly after: Scores;
}

// x is uniform, and a hidden trait u is 0 or 1 at even odds. It adds (1 + z) u to Y(z).
const chance = (x: number, trait: number): number => 1 / (1 + Math.exp(1.5 - 1.5 * (x + trait)));
const propensity = (x: number): number => (chance(x, 0) + chance(x, 1)) / 2;
const effect = (x: number, trait: number): number => 0.5 + x + trait;

/** P(u = 1 | treated, x) − P(u = 1 | control, x), by Bayes' rule. */
function traitGap(x: number): number {
  return (chance(x, 1) / propensity(x) - (1 - chance(x, 1)) / (1 - propensity(x))) / 2;
}

/** The population value, by the midpoint rule. */
function truth(target: (typeof TARGETS)[number]): number {
  const grid = Array.from({ length: GRID }, (_, step) => (step + 0.5) / GRID);
  const weight = target === "all" ? (): number => 1 : chance;
  const expect = (of: typeof effect): number => mean(grid.map((x) => of(x, 0) + of(x, 1)));
  return expect((x, trait) => weight(x, trait) * effect(x, trait)) / expect(weight);
}

function draw(rows: number, seed: number): { study: Study; x: Float64Array } {
  const random = new Random(seed, "hidden confounder");
  const column = (): Float64Array => new Float64Array(rows);
  const [x, other, w, y] = [column(), column(), column(), column()];
  for (let row = 0; row < rows; row++) {
    const trait = random.integer(2);
    x[row] = random.uniform();
    other[row] = random.normal();
    w[row] = Number(random.uniform() < chance(x[row], trait));
    y[row] = x[row] + other[row] / 2 + trait + w[row] * effect(x[row], trait) + random.normal();
  }
  const roles = { treatment: "w", outcome: "y", covariates: ["x", "other"] };
  return { study: defineStudy({ x, other, w, y }, roles), x };
}

/** Per target, the effect without the correction and with it. The fit itself sees none of the truth. */
async function sample(
  name: string,
  rows: number,
  seed: number,
): Promise<(readonly SensitivityPoint[])[]> {
  const { study, x } = draw(rows, seed);
  const estimator = createEstimator(CASES[name].estimator, catalogue);
  const run = { seed, threads: 1 };
  const { curves } = await analyse(
    await estimator.fit(study, run),
    {
      confounding: (row, arm) => (1 + Number(arm)) * traitGap(x[row]),
      strengths: [0, 1],
      targets: [...TARGETS],
      refit: CASES[name].refit ? estimator : undefined,
    },
    run,
  );
  return curves.map(({ points }) => points);
}

function score(points: readonly SensitivityPoint[], value: number): Scores {
  return {
    bias: monteCarlo(points.map(({ estimate }) => estimate - value)),
    coverage: monteCarlo(
      points.map(({ lower, upper }) => Number(lower <= value && value <= upper)),
    ),
  };
}

function scoreColumns(when: "before" | "after"): Columns<SensitivityRow> {
  return {
    [`Bias ${when}`]: ({ [when]: { bias } }) =>
      plusMinus(fixed(bias.mean, 3), fixed(bias.error, 3)),
    [`Coverage ${when} %`]: ({ [when]: { coverage } }) => percentWithError(coverage),
  };
}

export const sensitivity: Suite<typeof options, SensitivityRow> = {
  name: "sensitivity",
  description: "bias and coverage under a hidden confounder, before and after its true correction",
  cases: Object.keys(CASES),
  options,
  async run(cases, { rows, runs }, { progress }) {
    const results: SensitivityRow[] = [];
    for (const name of cases) {
      progress(name);
      const samples: (readonly SensitivityPoint[])[][] = [];
      for (let seed = 1; seed <= runs; seed++) samples.push(await sample(name, rows, seed));
      for (const [at, target] of TARGETS.entries()) {
        const [before, after] = [0, 1].map((point) =>
          score(
            samples.map((one) => one[at][point]),
            truth(target),
          ),
        );
        results.push({ name, target, before, after });
      }
    }
    return results;
  },
  format: (rows) =>
    formatTable(rows, {
      Case: ({ name }) => name,
      Target: ({ target }) => target,
      ...scoreColumns("before"),
      ...scoreColumns("after"),
    }),
};
