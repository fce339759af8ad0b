import { Random } from "@causal/core/runtime";
import type { SmallColumn, SmallProblem } from "./small-problem.js";

/** Few rows and trees let a chain cross its whole posterior in a few dozen sweeps. */
const ROWS = 24;

function byRow(purpose: string, draw: (random: Random) => number): number[] {
  const random = new Random(1, purpose);
  return Array.from({ length: ROWS }, () => draw(random));
}

/** A number with uneven cuts, one with missing values, a category, and a 0/1 column. */
function columns(): SmallColumn[] {
  return [
    {
      bins: byRow("number", (random) => 1 + random.integer(10)),
      chances: [0, 0.02, 0.2, 0.05, 0.3, 0.05, 0.1, 0.2, 0.05, 0.03],
    },
    { bins: byRow("gaps", (random) => random.integer(4)), chances: [0.2, 0.5, 0.3] },
    { bins: byRow("category", (random) => 1 + random.integer(4)) },
    { bins: byRow("flag", (random) => 1 + random.integer(2)), chances: [0, 1] },
  ];
}

const common = { trees: 3, scaling: "half-cauchy", scale: 0.5 } as const;
const coded = { trees: 2, base: 0.5, scaling: "coded", columns: [0, 2] } as const;
const precision = (): number[] => byRow("precision", (random) => 0.25 + 2 * random.uniform());

/** The models that are calibrated. Between them they take every step of a sweep. */
export const MODELS: Readonly<Record<string, () => SmallProblem>> = {
  bart: () => ({ counts: [ROWS], columns: columns(), forests: [common] }),
  probit: () => ({ counts: [ROWS], columns: columns(), forests: [common], probit: true }),
  bcf: () => ({
    counts: [17, 7],
    columns: columns(),
    forests: [common, coded],
    precision: precision(),
  }),
  arms: () => ({
    counts: [9, 8, 7],
    columns: columns(),
    forests: [common, { ...coded, valueByGroup: true }],
  }),
  "nested-clusters": () => ({
    counts: [12, 12],
    columns: columns(),
    forests: [common],
    clusters: Array.from({ length: ROWS }, (_, row) => row >> 2),
    precision: precision(),
  }),
  "crossed-clusters": () => ({
    counts: [12, 12],
    columns: columns(),
    forests: [common, coded],
    clusters: byRow("clusters", (random) => random.integer(5)),
    probit: true,
  }),
  sparse: () => ({ counts: [ROWS], columns: columns(), forests: [{ trees: 4, sparse: true }] }),
};
