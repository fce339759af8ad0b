import {
  CausalError,
  crossFit,
  type FitContext,
  type Folds,
  fitLearner,
  hasOutOfBag,
  type Learner,
  type LearnerResult,
  type LearningData,
  NO_FOLD,
} from "@causal/core";
import { z } from "zod";
import { stratifiedFolds } from "../units.js";

export const foldsOption: z.ZodDefault<z.ZodInt> = z
  .int()
  .min(2)
  .max(100)
  .default(5)
  .describe("Folds for the held-out predictions, where a learner has none of its own.");

/** Below this many values, a pass over them takes less time than starting a thread. */
export const BRIEF_VALUES = 50_000;

/** Refuses data that leaves nothing to hold out. */
export function targetFolds(owner: string, data: LearningData, count: number, seed: number): Folds {
  const { clusters, weights } = data;
  const folds = stratifiedFolds(data, count, seed);
  const counted = folds.ofRow.filter((_, row) => weights?.[row] !== 0);
  if (counted.some((fold) => fold !== counted[0])) return folds;
  const unit = clusters ? "cluster" : "row";
  throw new CausalError(
    "too-little-data",
    `${owner} judges a model on rows that it has not seen, and has only one ${unit} to learn from. Provide more ${unit}s, or choose another learner.`,
  );
}

/** First a fold that holds no row, for the fit to all of them, and then each fold. */
export function foldsToLeaveOut({ count }: Folds): number[] {
  return [NO_FOLD, ...Array(count).keys()];
}

export interface HeldOutFit {
  /** For each row, a prediction made without it or its cluster. */
  readonly predictions: Float64Array;
  /** The fit to all the rows. Unless the predictions came from it, it is made only on request. */
  complete(): Promise<LearnerResult<unknown>>;
}

export async function fitHeldOut(
  learner: Learner,
  data: LearningData,
  folds: Folds,
  context: FitContext,
): Promise<HeldOutFit> {
  const share = 1 / folds.count;
  const whole = hasOutOfBag(learner, data) ? await fitLearner(learner, data, context) : undefined;
  const predictions =
    whole?.outOfBag ?? (await crossFit(learner, data, folds, context.stage("folds", 1 - share)));
  // A loss has to square them.
  const unsound = predictions.find((value) => !Number.isFinite(value * value));
  if (unsound !== undefined) {
    const message = `${learner.spec.name} gave ${unsound} for a row that it had not seen. Check the data for extreme values, or choose another learner.`;
    throw new CausalError("invalid-value", message);
  }
  return {
    predictions,
    complete: async () => whole ?? fitLearner(learner, data, context.stage("model", share)),
  };
}
