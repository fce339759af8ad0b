import { Random, type ResolvedRoles, type Table, toTable } from "@causal/core";

export interface Shape {
  readonly rows: number;
  readonly columns: number;
  /** How many levels each column of text has. They take the last places. */
  readonly levels?: readonly number[];
  /** Two by default. */
  readonly arms?: number;
}

export const SHAPES = {
  small: { rows: 400, columns: 8 },
  usual: { rows: 4000, columns: 15 },
  large: { rows: 40_000, columns: 15 },
  wide: { rows: 1500, columns: 300 },
  categorical: { rows: 4000, columns: 15, levels: [2, 3, 5, 8, 12, 25, 50, 200, 1000] },
  arms: { rows: 4000, columns: 15, arms: 12 },
} as const satisfies Record<string, Shape>;

export type ShapeName = keyof typeof SHAPES;

export interface Sample {
  readonly table: Table;
  readonly roles: ResolvedRoles;
  /** The true effects, one contrast after another. */
  readonly effects: Float64Array;
}

/** A column that is not among the roles. It agrees with being treated in most rows. */
export const INSTRUMENT = "offered";
const AGREEING_SHARE = 0.8;
const MISSING_SHARE = 0.1;

/** The columns of a customer table, in turn: a score, an amount, a count, a flag and one with gaps. */
const NUMBERS: readonly ((random: Random) => number)[] = [
  (random) => Number(random.normal().toFixed(3)),
  (random) => Number(Math.exp(3 + random.normal()).toFixed(2)),
  (random) => Math.floor(-3 * Math.log(random.uniform())),
  (random) => Number(random.uniform() < 0.3),
  (random) => (random.uniform() < MISSING_SHARE ? Number.NaN : 18 + random.integer(60)),
];

/** A table like a business's, unlike the designs on which the estimators were developed. */
export function drawSample({ rows, columns, levels = [], arms = 2 }: Shape, seed: number): Sample {
  const random = new Random(seed, "shapes");
  const numbers = Array.from({ length: columns - levels.length }, (_, column) =>
    Float64Array.from({ length: rows }, () => NUMBERS[column % NUMBERS.length](random)),
  );
  // Squaring makes the first levels common and the last rare.
  const texts = levels.map((count) =>
    Array.from({ length: rows }, () => `level-${Math.floor(count * random.uniform() ** 2)}`),
  );
  const [score, amount, visits, flag] = numbers;
  const effects = new Float64Array((arms - 1) * rows);
  const [treatment, outcome] = [new Float64Array(rows), new Float64Array(rows)];
  for (let row = 0; row < rows; row++) {
    const effect = 0.5 + Math.tanh(score[row]) * (1 + flag[row]);
    for (let arm = 1; arm < arms; arm++)
      effects[(arm - 1) * rows + row] = (effect * arm) / (arms - 1);
    const leaning = Math.exp(0.4 * Math.tanh(Math.log(amount[row]) - 3));
    const arm = Math.floor(arms * random.uniform() ** leaning);
    treatment[row] = arm;
    // The outcome stays positive, so that learners with a log link take it.
    const baseline = 8 + Math.log(amount[row]) + Math.sqrt(visits[row]);
    outcome[row] = baseline + (effect * arm) / (arms - 1) + random.normal();
  }
  const covariates = Object.fromEntries(
    [...numbers, ...texts].map((values, column) => [`x${column + 1}`, values]),
  );
  const names = Array.from(treatment, (arm) => (arm === 0 ? "control" : `arm-${100 + arm}`));
  const offered = treatment.map((arm) => Number(arm > 0 === random.uniform() < AGREEING_SHARE));
  return {
    table: toTable({ ...covariates, treatment: names, outcome, [INSTRUMENT]: offered }),
    roles: { treatment: "treatment", outcome: "outcome", covariates: Object.keys(covariates) },
    effects,
  };
}
