// The candidates of Machlanski, Samothrakis and Clarke (2023), in this library's learners.
import type { Spec } from "@causal/core";
import { type Candidate, listCandidates } from "@causal/select";
import { catalogue } from "@causal/toolkit";

export const META_LEARNERS = ["s-learner", "t-learner", "ipsw", "dr-learner", "dml", "x-learner"];
export const FOREST = "causal-forest";
export const LEARNERS = [
  ...["lasso", "ridge", "decision-tree", "random-forest", "extra-trees"],
  ...["kernel-ridge", "symmetric-boosting", "boosting"],
];

export interface Preset {
  readonly folds: number;
  /** By data set. */
  readonly replications: Readonly<Record<string, number>>;
  /** The most training rows. */
  readonly rows?: number;
  readonly penalties: readonly number[];
  readonly trees: number;
  readonly depths: readonly number[];
  /** Below 1, a share of the rows. */
  readonly leaves: readonly number[];
  readonly kernelPenalties: readonly number[];
  readonly gammas: readonly number[];
  readonly degrees: readonly number[];
  readonly kernelRank?: number;
  readonly rounds: number;
  readonly boostingDepths: readonly number[];
  readonly symmetricL2: readonly number[];
  readonly leafWiseL2: readonly number[];
}

export const PRESETS: Readonly<Record<"full" | "reduced", Preset>> = {
  full: {
    folds: 10,
    replications: { ihdp: 10, jobs: 10, twins: 10 },
    penalties: [0.001, 0.01, 0.1, 0.5, 1, 2, 10, 20],
    trees: 1000,
    depths: [2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20],
    leaves: [1, 2, 3, 4, 5, 6, 7, 8, 9, 0.01, 0.02, 0.03, 0.04, 0.05],
    kernelPenalties: [1, 0.1, 0.01, 0.001],
    gammas: [0.01, 0.1, 1, 10, 100],
    degrees: [2, 3, 4],
    rounds: 1000,
    boostingDepths: [5, 6, 7, 8, 9, 10],
    symmetricL2: [1, 3, 10, 100],
    leafWiseL2: [0, 0.1, 1, 5, 10],
  },
  reduced: {
    folds: 3,
    replications: { ihdp: 10, jobs: 5, twins: 2 },
    rows: 3000,
    penalties: [0.01, 0.1, 1],
    trees: 100,
    depths: [3, 8],
    leaves: [5],
    kernelPenalties: [1, 0.1],
    gammas: [0.01],
    degrees: [2],
    kernelRank: 100,
    rounds: 100,
    boostingDepths: [5],
    symmetricL2: [3, 100],
    leafWiseL2: [1, 10],
  },
};

/** Candidates that share one setting of a base learner, and so its nuisance fits. */
export interface Group {
  /** The causal forest has none. */
  readonly learner?: string;
  readonly candidates: readonly Candidate[];
}

type Grid = Readonly<Record<string, readonly unknown[]>>;

/** The groups of these base learners, and of the causal forest if it is named among them. */
export function groupsOf(preset: Preset, names: readonly string[], rowCount: number): Group[] {
  const grids = gridsOf(preset, rowCount);
  return names.flatMap((name): Group[] => {
    const spaces = grids[name].map((grid) => ({ space: name, vary: toDimensions(grid) }));
    if (name === FOREST) {
      return listCandidates(spaces, catalogue).map((forest) => ({ candidates: [forest] }));
    }
    // Only an estimator can be listed, so the settings are read from those of an S-learner.
    const carrier = { space: "s-learner", vary: { learner: { choices: spaces } } };
    return listCandidates([carrier], catalogue).map(({ spec }) => {
      const learner = spec.options?.learner as Spec;
      const options = { learner, propensityLearner: learner, folds: preset.folds };
      const specs = META_LEARNERS.map((estimator) => ({ name: estimator, options }));
      return { learner: name, candidates: listCandidates(specs, catalogue) };
    });
  });
}

function toDimensions(grid: Grid): Record<string, { choices: readonly unknown[] }> {
  return Object.fromEntries(Object.entries(grid).map(([option, choices]) => [option, { choices }]));
}

function gridsOf(preset: Preset, rowCount: number): Record<string, readonly Grid[]> {
  const { penalties: penalty, depths: maxDepth, boostingDepths: depth } = preset;
  const leaves = preset.leaves.map((size) => (size < 1 ? Math.ceil(size * rowCount) : size));
  const forest = { trees: [preset.trees], maxDepth };
  const kernel = {
    penalty: preset.kernelPenalties,
    gamma: preset.gammas,
    rank: [preset.kernelRank],
  };
  const boosted = { rounds: [preset.rounds], earlyStopping: [false], depth };
  return {
    lasso: [{ penalty }],
    ridge: [{ penalty }],
    "decision-tree": [{ prune: [false], maxDepth, minLeafSize: leaves }],
    "random-forest": [{ ...forest, minLeafSize: leaves }],
    "extra-trees": [{ ...forest, minLeafSize: leaves }],
    "kernel-ridge": [kernel, { ...kernel, kernel: ["polynomial"], degree: preset.degrees }],
    "symmetric-boosting": [{ ...boosted, l2: preset.symmetricL2 }],
    boosting: [{ ...boosted, l2: preset.leafWiseL2 }],
    [FOREST]: [{ ...forest, minNodeSize: leaves }],
  };
}
