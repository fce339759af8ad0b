import { defineEstimator, type EstimatorFactory } from "@causal/core";
import { z } from "zod";
import { fitLinear, type LinearState, linearSchema, predictLinear } from "./linear-effects.js";

const linearOptions = z.strictObject({});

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
    state: linearSchema,
    fit: (study, _, context) => fitLinear(study, context),
    predict: predictLinear,
  });
