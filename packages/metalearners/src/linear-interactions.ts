import {
  CausalError,
  countOf,
  defineEstimator,
  type EstimatorFactory,
  quote,
  rowsByArm,
  rowsWhere,
  type Study,
  type Warning,
} from "@causal/core";
import { z } from "zod";
import { type ContrastFit, evaluate, type LinearEffect } from "./linear/contrast.js";
import { learnTerms, type Term, termWidth, totalWidth } from "./linear/terms.js";
import { floatsSchema, scalingSchema } from "./schemas.js";
import { tasks } from "./tasks.js";

interface LinearState {
  readonly terms: readonly Term[];
  readonly effects: readonly LinearEffect[];
}

const linearOptions = z.strictObject({});

const stateSchema: z.ZodType<LinearState> = z
  .object({
    terms: z.array(scalingSchema.extend({ shares: floatsSchema.optional() })),
    effects: z.array(
      z.object({ coefficients: floatsSchema, covariances: z.array(floatsSchema).min(1) }),
    ),
  })
  .refine(({ terms, effects }) =>
    effects.every(
      ({ coefficients: { length }, covariances }) =>
        length === totalWidth(terms) && covariances.every((one) => one.length === length ** 2),
    ),
  );

/** Solving takes time in the cube of the number of terms. */
const MOST_TERMS = 300;
const LEAST_ROWS_PER_TERM = 10;
const LEAST_CLUSTERS = 50;
const LEAST_CLUSTERS_PER_TERM = 4;
/** Rows × terms² that take less time than starting a thread. */
const BRIEF_WORK = 1e8;

/** Least squares of the outcome on the covariates, the treatment and all their products. */
export const linearInteractions: EstimatorFactory<typeof linearOptions, LinearState> =
  defineEstimator({
    name: "linear-interactions",
    description:
      "Least squares with treatment × covariate terms, and a robust error for every row.",
    options: linearOptions,
    capabilities: {
      treatments: ["binary", "multi-arm", "continuous"],
      outcomes: ["continuous", "binary"],
      weights: true,
      clusters: true,
      instrument: false,
      intervals: true,
    },
    state: stateSchema,

    async fit(study, _, context) {
      const terms = learnTerms(study.features, study.weights);
      checkWidth(study, terms);
      const brief = study.rowCount * totalWidth(terms) ** 2 < BRIEF_WORK;
      const contrasts = [...study.treatment.contrasts.keys()];
      const fits = await context.map(tasks.fitContrast, { study, terms }, contrasts, { brief });
      return {
        state: { terms, effects: fits.map(({ effect }) => effect) },
        effects: fits.map(({ training }) => training),
        warnings: [...sizeWarnings(study, fits), ...undeterminedWarnings(study, fits)],
      };
    },

    predict: ({ terms, effects }, features) =>
      effects.map((effect) => evaluate(effect, terms, features)),
  });

function checkWidth({ features }: Study, terms: readonly Term[]): void {
  if (totalWidth(terms) <= MOST_TERMS) return;
  const widths = terms.map(termWidth);
  const most = widths.reduce((a, b) => Math.max(a, b));
  const widest = quote(features.columns[widths.indexOf(most)].name);
  const cause = most > 2 ? `, ${most} of them from ${widest}` : "";
  throw new CausalError(
    "too-large",
    `The covariates make ${totalWidth(terms)} terms${cause}, and linear-interactions takes ${MOST_TERMS}. Group rare levels, use fewer \`covariates\`, or choose another \`estimator\`.`,
  );
}

/** Refuses a fit that leaves no residuals to judge it by, and warns of one that leaves few. */
function sizeWarnings(study: Study, fits: readonly ContrastFit[]): Warning[] {
  const { rowCount, treatment, weights } = study;
  const terms = Math.max(...fits.map(({ blockRank }) => blockRank));
  const sizes = rowsByArm(study).map(({ length }) => length);
  const isDose = treatment.kind === "continuous";
  const rows = isDose
    ? rowsWhere(rowCount, (row) => weights?.[row] !== 0).length
    : Math.min(...sizes);
  const needed = isDose ? 2 * terms : terms;
  const owner = isDose ? "The data" : `Arm ${quote(treatment.arms[sizes.indexOf(rows)])}`;
  const finding = `${owner} has ${countOf(rows, "row")} for ${countOf(needed, "coefficient")}`;
  const remedy = "Use fewer `covariates`, or choose another `estimator`.";
  if (rows <= needed) {
    throw new CausalError("too-little-data", `${finding}, which is too few. ${remedy}`);
  }
  const warnings: Warning[] = [];
  if (rows < LEAST_ROWS_PER_TERM * needed) {
    const message = `${finding}, so each row's effect partly follows its own noise. ${remedy}`;
    warnings.push({ code: "many-terms", message });
  }
  const clusters = Math.min(...fits.map(({ clusterCount = Infinity }) => clusterCount));
  if (clusters < Math.max(LEAST_CLUSTERS, LEAST_CLUSTERS_PER_TERM * terms)) {
    const message = `With ${countOf(clusters, "cluster")} for ${countOf(2 * terms, "coefficient")}, the rows' intervals may be too narrow.`;
    warnings.push({ code: "few-clusters", message });
  }
  return warnings;
}

function undeterminedWarnings({ treatment }: Study, fits: readonly ContrastFit[]): Warning[] {
  return fits.flatMap(({ undeterminedRows }, contrast) => {
    const message = `For ${countOf(undeterminedRows, "row")}, the data does not determine the effect of ${quote(treatment.contrasts[contrast])}, as when all rows of a level had the same treatment. Their effects are extrapolated, with very wide intervals.`;
    return undeterminedRows > 0 ? { code: "undetermined-rows", message } : [];
  });
}
