import {
  defineStudy,
  doublyRobustScores,
  type Fit,
  Random,
  type Roles,
  type ScoreOptions,
  type TableInput,
  weightedMean,
} from "@causal/core";

/** Rows in which arm 1 adds 1 + x, and arm 2 adds −3. The noise grows with x. */
export function draw(count: number, arms = 2, seed = 1) {
  const random = new Random(seed, "metalearners");
  return Array.from({ length: count }, (_, row) => {
    const [x, other, w] = [random.normal(), random.normal(), random.integer(arms)];
    const zone = ["east", "north", "south"][random.integer(3)];
    const noise = (0.3 + 0.3 * Math.abs(x)) * random.normal();
    const y = other + Number(zone === "north") + [0, 1 + x, -3][w] + noise;
    return { x, other, zone, w, y, weight: 1 + (row % 4), site: row % 60 };
  });
}

export function toStudy(rows: TableInput, roles: Partial<Roles> = {}) {
  const usual = { treatment: "w", outcome: "y", covariates: ["x", "other", "zone"], control: 0 };
  return defineStudy(rows, { ...usual, ...roles });
}

/** The mean doubly robust score, with its error for independent rows of equal weight. */
export function averageEffect(fit: Fit, options?: ScoreOptions, contrast = 0) {
  const scores = doublyRobustScores(fit, options).effects[contrast];
  const estimate = weightedMean(scores, fit.study.weights);
  const variance = weightedMean(scores.map((score) => (score - estimate) ** 2));
  return { estimate, stdError: Math.sqrt(variance / scores.length) };
}

export const INLINE = { threads: 1 };

export function largestGap(found: ArrayLike<number>, expected: ArrayLike<number>): number {
  return Math.max(...Array.from(expected, (value, row) => Math.abs(value - found[row])));
}

/** By arm, then for x below and above 0. */
export const STEP_EFFECTS = [
  [0, 0],
  [1, 3],
  [-6, -2],
];

/** Rows in which the sign of x sways the arm, the outcome and the effects. */
export function drawConfounded(count: number, arms = 2, seed = 1) {
  const random = new Random(seed, "confounded");
  return draw(count, 2, seed).map((row) => {
    const side = Number(row.x > 0);
    const chance = side ? 0.8 : 0.3;
    const w = random.uniform() < chance ? 1 + Number(arms > 2 && random.uniform() < chance) : 0;
    return { ...row, w, chance, y: 4 * side + STEP_EFFECTS[w][side] + 0.5 * random.normal() };
  });
}
