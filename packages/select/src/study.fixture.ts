import { defineEstimator, defineStudy, Random, type Roles, type Study } from "@causal/core";
import { z } from "zod";

export const INLINE = { threads: 1 };

/** Arm k, or k units of dose, add k (1 + slope × x). */
export function draw(count: number, { slope = 1, arms = 2, seed = 1 } = {}) {
  const random = new Random(seed, "select");
  return Array.from({ length: count }, (_, row) => {
    const [x, other] = [random.normal(), random.normal()];
    const w = arms > 0 ? random.integer(arms) : random.normal();
    const y = other + w * (1 + slope * x) + 0.5 * random.normal();
    return { x, other, w, y, weight: 1 + (row % 4), site: row % 100 };
  });
}

export function toStudy(rows: ReturnType<typeof draw>, roles: Partial<Roles> = {}): Study {
  const control = rows.every(({ w }) => Number.isInteger(w)) ? 0 : undefined;
  const usual = { treatment: "w", outcome: "y", covariates: ["x", "other"], control };
  return defineStudy(rows, { ...usual, ...roles });
}

/** The studies that `line` has been fitted to. */
export const seen: Study[] = [];

const stateSchema = z.object({ slope: z.number(), contrasts: z.int() });

function lineEffects(
  { slope, contrasts }: z.output<typeof stateSchema>,
  features: Study["features"],
) {
  const x = features.columns.find(({ name }) => name === "x")?.values as Float64Array;
  return Array.from({ length: contrasts }, (_, at) => ({
    estimate: x.map((value) => (at + 1) * (1 + slope * value)),
  }));
}

/** An outside estimator that learns nothing: its effect is k (1 + slope × x). */
export const line = defineEstimator({
  name: "line",
  description: "A fixed line.",
  options: z.strictObject({ slope: z.number().default(0), fault: z.string().optional() }),
  searchSpace: { slope: { min: -1, max: 3 } },
  capabilities: {
    ...{ treatments: ["binary", "multi-arm", "continuous"], outcomes: ["continuous"] },
    ...{ weights: true, clusters: true, instrument: false, intervals: false },
  },
  state: stateSchema,
  async fit(study, { slope, fault }) {
    if (fault) throw new Error(fault);
    seen.push(study);
    const state = { slope, contrasts: study.treatment.contrasts.length };
    return { state, effects: lineEffects(state, study.features) };
  },
  predict: lineEffects,
});
