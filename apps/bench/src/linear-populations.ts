import { defineStudy, readNumbers, type Study } from "@causal/core";
import { simulate } from "@causal/data";
import { observed } from "./job.js";

const COLUMNS = 5;
/** A column that is added to each sample, with which the design's effects are exactly linear. */
const BASIS = "basis";

/** A design in which least squares is the right model of each arm's outcome. */
export interface Population {
  readonly design: string;
  basis(x1: number, x2: number): number;
  /** Per contrast, the effect's coefficients that are not 0, and its population average. */
  readonly truths: readonly { coefficients: Record<string, number>; average: number }[];
  readonly propensityLearner: string;
}

const step = (_: number, x2: number): number => Number(x2 > 0.5);
const slopeAndStep = { x1: 2, [BASIS]: 0.5 };
/** E[x₁] under the weights exp(1.5x₁). */
const TILTED_MEAN = 1 / (1 - Math.exp(-1.5)) - 1 / 1.5;

export const POPULATIONS: Readonly<Record<string, Population>> = {
  binary: {
    design: "moderate-confounding",
    basis: step,
    truths: [{ coefficients: slopeAndStep, average: 1.25 }],
    propensityLearner: "logistic",
  },
  dose: {
    design: "continuous-dose",
    basis: (x1) => 1 / (1 + Math.exp(-10 * (x1 - 0.5))),
    truths: [{ coefficients: { x2: 0.5, [BASIS]: 1 }, average: 0.75 }],
    propensityLearner: "least-squares",
  },
  "multi-arm": {
    design: "multi-arm",
    basis: step,
    truths: [
      { coefficients: { "(intercept)": 1, x1: 2 }, average: 2 },
      { coefficients: { "(intercept)": -1, [BASIS]: 5 }, average: 1.5 },
      { coefficients: { "(intercept)": 0.2 }, average: 0.2 },
    ],
    propensityLearner: "logistic",
  },
  "weighted-clustered": {
    design: "weighted-clustered",
    basis: step,
    truths: [{ coefficients: slopeAndStep, average: 2 * TILTED_MEAN + 0.25 }],
    propensityLearner: "logistic",
  },
};

export function drawLinear(
  { design, basis }: Population,
  rows: number,
  seed: number,
): { study: Study; trueEffects: readonly Float64Array[] } {
  const { table, roles, trueEffects } = simulate(design, { rows, columns: COLUMNS, seed });
  const [x1, x2] = ["x1", "x2"].map((name) => readNumbers(table, name, "covariate"));
  const columns = new Map(observed(table, roles).columns);
  columns.set(BASIS, { kind: "numeric", values: x1.map((value, row) => basis(value, x2[row])) });
  const covariates = [...roles.covariates, BASIS];
  return { study: defineStudy({ rowCount: rows, columns }, { ...roles, covariates }), trueEffects };
}
