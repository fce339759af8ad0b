import { specSchema } from "@causal/core";
import { z } from "zod";
import { CRITERIA, CRITERION_NAMES } from "../criteria/criteria.js";
import { MOST_CANDIDATES } from "../spaces/list-candidates.js";
import { candidatesSchema } from "../spaces/space.js";

export const searchOptions = z
  .strictObject({
    candidates: candidatesSchema.describe(
      "Estimators to compare: each a name, { name, options }, or { space, options, vary }.",
    ),
    strategy: z
      .enum(["grid", "random", "halving"])
      .default("grid")
      .describe("Fit every candidate, a random draw, or a draw that samples of the rows thin out."),
    steps: z.int().min(2).max(100).default(3).describe("Values that a grid takes from each range."),
    trials: z
      .int()
      .min(1)
      .max(MOST_CANDIDATES)
      .default(30)
      .describe("Candidates to draw, for random and halving."),
    criterion: z
      .enum(CRITERION_NAMES)
      .default("r-score")
      .describe("What the candidates' held-out effects are judged by."),
    combine: z
      .enum(["best", "q-aggregation", "softmax"])
      .optional()
      .describe(
        "How to weigh them. By default q-aggregation, or for policy-risk and rate softmax.",
      ),
    members: z.int().min(1).max(100).default(10).describe("The most candidates to combine."),
    margin: z
      .number()
      .min(0)
      .default(1)
      .describe("Standard errors by which some candidate must beat a constant effect."),
    outcomeLearner: specSchema
      .optional()
      .describe("Learner for the outcome, in the criterion and the averages. By default boosting."),
    propensityLearner: specSchema
      .optional()
      .describe("The same for the treatment, unless that is known. By default boosting."),
    folds: z
      .int()
      .min(2)
      .max(100)
      .default(5)
      .describe("Folds for those learners, the constant, and candidates with no held-out effects."),
  })
  .refine(
    ({ combine, criterion }) => combine !== "q-aggregation" || CRITERIA[criterion].isSquared,
    {
      path: ["combine"],
      error: "q-aggregation needs a squared loss, so with policy-risk or rate use best or softmax",
    },
  );

export type SearchOptions = z.output<typeof searchOptions>;
