import { defineStudy, Random, type Roles, type Study } from "@causal/core";
import { boosting } from "@causal/learners";

type Row = Record<string, unknown>;

export interface Unit {
  /** Uniform from -1 to 1. */
  readonly x: number;
  readonly z: number;
  /** 0 or 1, by the toss of a coin. */
  readonly w: number;
  readonly index: number;
  readonly random: Random;
}

/** Rows with the covariates x and z and the treatment w. `more` adds y, and may replace the others. */
export function simulate(count: number, more: (unit: Unit) => Row, seed: number = 1): Row[] {
  const random = new Random(seed, "rows");
  return Array.from({ length: count }, (_, index) => {
    const [x, z, w] = [2 * random.uniform() - 1, 2 * random.uniform() - 1, random.integer(2)];
    return { x, z, w, ...more({ x, z, w, index, random }) };
  });
}

export function toStudy(rows: readonly Row[], roles: Partial<Roles> = {}): Study {
  return defineStudy(rows, { treatment: "w", outcome: "y", covariates: ["x", "z"], ...roles });
}

export const ONE_THREAD = { threads: 1 };

const propensityLearner = boosting({ rounds: 10, learningRate: 0.3, leaves: 4 });
const short = { chains: 1, burnIn: 150, draws: 150, propensityLearner };
export const SMALL_BCF = { ...short, prognosticTrees: 20, effectTrees: 10 };
export const SMALL_BART = { ...short, trees: 30 };

/** The root mean square of the differences. */
export function distance(values: Float64Array, truth: (row: number) => number): number {
  return Math.hypot(...values.map((value, row) => value - truth(row))) / Math.sqrt(values.length);
}
