// The candidates of Machlanski, Samothrakis and Clarke (2023), in this library's learners.
import { createEstimator, type Spec } from "@causal/core";
import { type Candidate, listCandidates } from "@causal/select";
import { catalogue } from "@causal/toolkit";

const META_LEARNERS = ["s-learner", "t-learner", "ipsw", "dr-learner", "dml", "x-learner"];
export const FOREST = "causal-forest";
export const LEARNERS = [
  ...["lasso", "ridge", "decision-tree", "random-forest", "extra-trees"],
  ...["kernel-ridge", "symmetric-boosting", "boosting"],
];
const MLP = "mlp";
/** The study puts its network in these alone. */
const OVER_MLP: Readonly<Record<string, string>> = {
  "s-learner": "neural S",
  "t-learner": "neural T",
};
/** The study has none of these. They are searched over their weight decay. */
const NETWORK_ESTIMATORS = ["tarnet", "cfr", "site", "ganite", "cevae"];
export const NETWORKS = [MLP, ...NETWORK_ESTIMATORS];

/** A candidate's row in the table of estimators. */
export function estimatorRow(estimator: string, learner?: string): string {
  return learner === MLP ? OVER_MLP[estimator] : estimator;
}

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
  readonly mlp: Grid;
  /** Multiples of each network estimator's default. */
  readonly weightDecays: readonly number[];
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
    mlp: {
      units: [4, 8, 16, 32, 64, 128],
      learningRate: [1e-4, 1e-3],
      batch: [32, 64, 128, 1e9],
      steps: [10_000],
    },
    weightDecays: [0.1, 0.3, 1, 3],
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
    mlp: { units: [32], learningRate: [1e-3], batch: [64], steps: [2000] },
    weightDecays: [1],
  },
};

/** Candidates that share one setting of a base learner, and so its nuisance fits. */
export interface Group {
  /** The causal forest and the network estimators have none. */
  readonly learner?: string;
  readonly candidates: readonly Candidate[];
}

type Grid = Readonly<Record<string, readonly unknown[]>>;

/** The groups of these base learners, and of any estimators that are named among them. */
export function groupsOf(preset: Preset, names: readonly string[], rowCount: number): Group[] {
  const grids = gridsOf(preset, rowCount);
  return names.flatMap((name): Group[] => {
    const spaces = grids[name].map((grid) => ({ space: name, vary: toDimensions(grid) }));
    if (name === FOREST || NETWORK_ESTIMATORS.includes(name)) {
      return listCandidates(spaces, catalogue).map((one) => ({ candidates: [one] }));
    }
    // Only an estimator can be listed, so the settings are read from those of an S-learner.
    const carrier = { space: "s-learner", vary: { learner: { choices: spaces } } };
    return listCandidates([carrier], catalogue).map(({ spec }) => {
      const learner = spec.options?.learner as Spec;
      const propensityLearner = name === MLP ? "logistic" : learner;
      const options = { learner, propensityLearner, folds: preset.folds };
      const estimators = name === MLP ? Object.keys(OVER_MLP) : META_LEARNERS;
      const specs = estimators.map((estimator) => ({ name: estimator, options }));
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
  const plain = {
    activation: ["relu"],
    dropout: [0.25],
    weightDecay: [0],
    validation: [0],
    folds: [1],
  };
  const networks = NETWORK_ESTIMATORS.map((name) => {
    const usual = createEstimator({ name }, catalogue).spec.options?.weightDecay as number;
    return [
      name,
      [{ folds: [preset.folds], weightDecay: preset.weightDecays.map((times) => times * usual) }],
    ];
  });
  return {
    ...Object.fromEntries(networks),
    [MLP]: [{ ...plain, layers: [1, 2], ...preset.mlp }],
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
