import {
  createEstimator,
  type Fit,
  type Nuisances,
  type Spec,
  type Study,
  weightedMean,
} from "@causal/core";
import { averageEffect } from "@causal/inference";
import { intervalQuality } from "@causal/metrics";
import { catalogue } from "@causal/toolkit";
import { mean } from "simple-statistics";
import { z } from "zod";
import { drawLinear, POPULATIONS, type Population } from "../linear-populations.js";
import { type MonteCarlo, monteCarlo } from "../scores.js";
import { count, type Suite } from "../suite.js";
import { type Columns, fixed, formatGrid, percent, plusMinus, tabulate } from "../tables.js";

const ROBUSTNESS = "double-robustness";
/** Begins the name of a single coefficient's figure. */
const TERM = "coefficient ";

/** One split cannot follow two confounders. */
const STUMP: Spec = { name: "decision-tree", options: { maxDepth: 1, prune: false } };
const RIGHT = { outcomeLearner: "least-squares", propensityLearner: "logistic" };
const MISTAKES = {
  neither: {},
  outcome: { outcomeLearner: STUMP },
  propensity: { propensityLearner: STUMP },
  both: { outcomeLearner: STUMP, propensityLearner: STUMP },
};

const options = z.strictObject({
  rows: count.default(2000).describe("rows in each sample (default: 2000)"),
  runs: count.default(500).describe("samples of each case (default: 500)"),
});

/** What one sample gave, by the table's heading. */
type Figures = Record<string, number>;

interface OrthogonalityRow {
  readonly estimator: "dr-learner" | "dml";
  /** Which model is wrong, or the population. */
  readonly name: string;
  /** Each figure's mean over the samples. */
  readonly figures: Readonly<Record<string, MonteCarlo>>;
}

interface Bounds {
  readonly lower: number;
  readonly upper: number;
}

function covers({ lower, upper }: Bounds, truth: number): number {
  return Number(lower <= truth && truth <= upper);
}

function fitOn(study: Study, spec: Spec, seed: number): Promise<Fit> {
  return createEstimator(spec, catalogue).fit(study, { seed, threads: 1 });
}

/** The estimates that rest on one of the fit's two models alone. */
function singlyRobust({ study, nuisances }: Fit): { plugIn: number; weighting: number } {
  const {
    armOutcomes: [control, treated] = [],
    propensity: [chance],
  } = nuisances as Nuisances;
  const { treatment, outcome } = study;
  const armMean = (arm: number): number =>
    weightedMean(
      outcome.values,
      chance.map((value, row) =>
        treatment.values[row] === arm ? 1 / (arm === 1 ? value : 1 - value) : 0,
      ),
    );
  return {
    plugIn: weightedMean(treated, undefined) - weightedMean(control, undefined),
    weighting: armMean(1) - armMean(0),
  };
}

async function robustness(mistake: object, rows: number, seed: number): Promise<Figures> {
  const [{ average: truth }] = POPULATIONS.binary.truths;
  const { study } = drawLinear(POPULATIONS.binary, rows, seed);
  const slots = { ...RIGHT, ...mistake, effectLearner: "least-squares" };
  const fit = await fitOn(study, { name: "dr-learner", options: slots }, seed);
  const average = averageEffect(fit);
  const { plugIn, weighting } = singlyRobust(fit);
  return {
    "DR bias": average.estimate - truth,
    "DR coverage %": covers(average, truth),
    "Plug-in bias": plugIn - truth,
    "Weighting bias": weighting - truth,
  };
}

/** A sample's intervals are not independent, so each kind gives one figure: the share that cover. */
async function coverage(population: Population, rows: number, seed: number): Promise<Figures> {
  const { truths, propensityLearner } = population;
  const { study, trueEffects } = drawLinear(population, rows, seed);
  const fit = await fitOn(study, { name: "dml", options: { ...RIGHT, propensityLearner } }, seed);
  const { contrasts } = study.treatment;
  const coefficients = fit.details?.coefficients as (Bounds & { arm: string; term: string })[];
  const byTerm = coefficients.map((one): [string, number] => [
    `${one.arm}: ${one.term}`,
    covers(one, truths[contrasts.indexOf(one.arm)].coefficients[one.term] ?? 0),
  ]);
  const ofRows = fit.effects.map(
    (effects, at) => intervalQuality(effects, trueEffects[at]).coverage,
  );
  const ofAverages = contrasts.map((arm, at) =>
    covers(averageEffect(fit, { arm }), truths[at].average),
  );
  return {
    "Coefficients %": mean(byTerm.map(([, covered]) => covered)),
    "Rows %": mean(ofRows),
    "Average effect %": mean(ofAverages),
    ...Object.fromEntries(byTerm.map(([term, covered]) => [`${TERM}${term}`, covered])),
  };
}

function figureColumns(...headings: string[]): Columns<OrthogonalityRow> {
  const column = (heading: string): Columns<OrthogonalityRow> => ({
    [heading]({ figures: { [heading]: figure } }) {
      const show = heading.endsWith("%") ? percent : (value?: number) => fixed(value, 4);
      return plusMinus(show(figure.mean), show(figure.error));
    },
  });
  return Object.assign({}, ...headings.map(column));
}

function termRange({ figures }: OrthogonalityRow): string {
  const shares = Object.entries(figures).flatMap(([name, { mean: share }]) =>
    name.startsWith(TERM) ? share : [],
  );
  return `${percent(Math.min(...shares))} to ${percent(Math.max(...shares))} (${shares.length})`;
}

export const orthogonality: Suite<typeof options, OrthogonalityRow> = {
  name: "orthogonality",
  description: "the DR-learner's bias with a wrong model, and the coverage of DML's intervals",
  cases: [ROBUSTNESS, ...Object.keys(POPULATIONS)],
  options,
  async run(cases, { rows, runs }, { progress }) {
    const results: OrthogonalityRow[] = [];
    async function repeat(
      estimator: OrthogonalityRow["estimator"],
      name: string,
      once: (seed: number) => Promise<Figures>,
    ): Promise<void> {
      progress(`${estimator}: ${name}`);
      const samples: Figures[] = [];
      for (let seed = 1; seed <= runs; seed++) samples.push(await once(seed));
      const figures = Object.keys(samples[0]).map((key) => [
        key,
        monteCarlo(samples.map((one) => one[key])),
      ]);
      results.push({ estimator, name, figures: Object.fromEntries(figures) });
    }
    for (const name of cases) {
      if (name !== ROBUSTNESS) {
        await repeat("dml", name, (seed) => coverage(POPULATIONS[name], rows, seed));
        continue;
      }
      for (const [wrong, mistake] of Object.entries(MISTAKES)) {
        await repeat("dr-learner", wrong, (seed) => robustness(mistake, rows, seed));
      }
    }
    return results;
  },
  format(rows) {
    const of = (wanted: string): OrthogonalityRow[] =>
      rows.filter(({ estimator }) => estimator === wanted);
    const grids = [
      tabulate(of("dr-learner"), {
        "Wrong model": ({ name }) => name,
        ...figureColumns("DR bias", "DR coverage %", "Plug-in bias", "Weighting bias"),
      }),
      tabulate(of("dml"), {
        Treatment: ({ name }) => name,
        ...figureColumns("Coefficients %"),
        "Each coefficient % (count)": termRange,
        ...figureColumns("Rows %", "Average effect %"),
      }),
    ];
    return grids
      .filter((grid) => grid.rows.length > 0)
      .map(formatGrid)
      .join("\n\n");
  },
};
