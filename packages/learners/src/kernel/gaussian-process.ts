// Gaussian-process regression with a relevance for each column, chosen by the evidence.
import {
  defineLearner,
  type FitContext,
  type LearnerFactory,
  type LearningData,
} from "@causal/core";
import { z } from "zod";
import { sharesByFeature } from "../design/design.js";
import { fitDesign } from "../design/fit-design.js";
import { EXACT_ROWS, findKernel, isShortlisted, type Method } from "./find-kernel.js";
import { fitKernel, isHeldOutSound, type KernelMethod, kernelCapabilities } from "./fit-kernel.js";
import { kernelOptions } from "./options.js";
import type { KernelState } from "./predict.js";
import { gaussianProcessPredictor } from "./predictors.js";
import { runOne } from "./run.js";
import { isClustered, isWeighted, rescale, type Sample, subsample } from "./sample.js";
import type { Tuned } from "./solve.js";
import { kernelTasks } from "./tasks.js";
import { type HeldOutSearch, only } from "./tune-held-out.js";

const processOptions = kernelOptions.extend({
  relevanceSpread: z
    .number()
    .min(0)
    .max(5)
    .default(1.5)
    .describe("Prior deviation of the columns' log relevances. With 0 they share one relevance."),
  trend: z.boolean().default(true).describe("Add a linear trend in every column to the kernel."),
  shortlist: z
    .boolean()
    .default(true)
    .describe("Among many columns, give relevances only to those with a clear effect."),
  tuningRows: z
    .int()
    .min(50)
    .max(20_000)
    .default(4000)
    .describe("Most rows that the relevances are tuned on."),
});

type ProcessOptions = z.output<typeof processOptions>;

const ANY_PENALTY = { least: 1e-2, most: 1e4 };
const MORE_PENALTY = { least: 1, most: 1e4 };
/** A shortlist counts as this many tuned settings. A column is on it only for a clear effect. */
const SHORTLIST_SETTINGS = 30;

function methodOf({
  kernel: kind,
  degree,
  relevanceSpread,
  trend,
  shortlist,
}: ProcessOptions): Method {
  return { kind, degree, spread: relevanceSpread, hasTrend: trend, mayShortlist: shortlist };
}

async function tuneProcess(
  options: ProcessOptions,
  sample: Sample,
  context: FitContext,
): Promise<Tuned> {
  const { tuningRows } = options;
  const tuning = subsample(sample, tuningRows, context.seed);
  const stage = context.stage("evidence", 0.9);
  const { kernel, scales } = await findKernel(tuning, methodOf(options), stage);
  // The kernel is in units of the noise, so the penalty is 1. But the final fit takes rows as
  // independent and weights as precisions, and where they are not it needs more. Held-out error may
  // lower it only if most rows had no say in the relevances.
  const isPlain = !isClustered(sample) && !isWeighted(sample);
  const isFresh = sample.x.rows > 2 * tuningRows;
  const penaltyBounds = isFresh ? ANY_PENALTY : isPlain ? only(1) : MORE_PENALTY;
  if (isPlain) return { kernel, scales, penalty: 1, penaltyBounds };
  const part = subsample(tuning, EXACT_ROWS, context.seed);
  const search: HeldOutSearch = {
    sample: scales ? rescale(part, scales) : part,
    kernel,
    bounds: [only(1), MORE_PENALTY],
    starts: [[1, 1]],
    evaluations: 8,
  };
  const tuned = await runOne(
    context.stage("penalty", 0.1),
    kernelTasks.heldOut,
    search,
    3 * part.x.rows ** 3,
  );
  return { ...tuned, scales, penaltyBounds };
}

function givesOutOfBag(data: LearningData, options: ProcessOptions): boolean {
  const columns = data.features.columns.reduce(
    (sum, { levelCount }) => sum + Math.max(1, levelCount - 1),
    0,
  );
  if (isHeldOutSound(data, 3 + (options.relevanceSpread > 0 ? columns : 0))) return true;
  return (
    isHeldOutSound(data, SHORTLIST_SETTINGS) &&
    isShortlisted(fitDesign(data.features, data.weights).terms.length, methodOf(options))
  );
}

/** A Gaussian process's posterior mean. It learns how much each column matters. */
export const gaussianProcess: LearnerFactory<typeof processOptions, KernelState> = defineLearner({
  ...gaussianProcessPredictor,
  description: "A Gaussian process that learns each covariate's relevance from the evidence.",
  options: processOptions,
  searchSpace: {
    kernel: { choices: ["rbf", "polynomial"] },
    degree: { min: 2, max: 4, integer: true },
    relevanceSpread: { min: 0, max: 3 },
  },
  capabilities: kernelCapabilities,
  givesOutOfBag,
  async fit(data, options, context) {
    const method: KernelMethod = {
      tune: (sample, _, stage) => tuneProcess(options, sample, stage),
      givesOutOfBag: givesOutOfBag(data, options),
    };
    const { penalty, details, ...result } = await fitKernel(data, options, method, context);
    const { design, expansion } = result.state;
    const { relevances, amplitude, trend } = expansion.kernel;
    return {
      ...result,
      importance: sharesByFeature(design, relevances, data.features.columns.length),
      details: {
        ...details,
        amplitude: amplitude / penalty,
        trend: trend / penalty,
        relevances: [...relevances],
      },
    };
  },
});
