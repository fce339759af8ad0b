import {
  CausalError,
  type EstimatorCapabilities,
  type EstimatorResult,
  type FitContext,
  quote,
  resolveName,
  type Study,
  subModelSchema,
  type Warning,
  weightedMean,
} from "@causal/core";
import { z } from "zod";
import { type Diagnostics, diagnose } from "./diagnostics.js";
import { againstControl, type EffectModel, toEffects, USUAL_LEVEL } from "./effect-model.js";
import { splitShares } from "./importance.js";
import { type EffectOptions, keptDraws } from "./options.js";
import type { Posterior } from "./posterior/posterior.js";
import type { Keeping } from "./posterior/recorder.js";
import { posteriorSchema } from "./posterior/schema.js";
import type { Answer } from "./posterior/summarise.js";
import type { Propensity } from "./propensity.js";
import { answerOnThreads, burnInStretches, Chains, keptStretch } from "./run-chains.js";
import type { SetUp } from "./set-up.js";

export const capabilities: EstimatorCapabilities = {
  treatments: ["binary", "multi-arm"],
  outcomes: ["continuous", "binary"],
  weights: false,
  clusters: true,
  instrument: false,
  intervals: true,
  posterior: true,
};

export const effectModelSchema: z.ZodType<EffectModel> = z.object({
  posterior: posteriorSchema,
  propensity: z.object({ models: z.array(subModelSchema).min(1), known: z.boolean() }).optional(),
});

/** The thresholds that Vehtari and others (2021) recommend. */
const MOST_R_HAT = 1.01;
const LEAST_EFFECTIVE_SIZE = 400;

export interface Sampling extends SetUp {
  readonly propensity: Propensity;
  readonly armColumn?: Keeping["armColumn"];
}

/** Samples until every average effect has converged. Each try is twice as long, and replaces the last. */
export async function sampleEffects(
  study: Study,
  { problem, matrix, frame, propensity, armColumn }: Sampling,
  options: EffectOptions,
  context: FitContext,
): Promise<EstimatorResult<EffectModel>> {
  const { arms, values, contrasts } = study.treatment;
  const keeping = { armCount: arms.length, levels: frame.probit, armColumn };
  const chains = new Chains(problem, keeping, options.chains, context.seed);
  const groupings = [{ codes: Int32Array.from(values), count: arms.length }];
  let { draws, thinning } = keptDraws(options);
  let before = burnInStretches(options);
  for (
    let share = options.draws ? 1 : 0.6;
    ;
    share = before.length > 0 ? 0.2 : share / 2, before = []
  ) {
    const batches = await chains.run(
      [...before, keptStretch(draws, thinning)],
      context.stage("", 0.9 * share),
    );
    // Only differences are ever asked for, and in them the centre would cost precision.
    const posterior: Posterior = {
      ...frame,
      centre: 0,
      armCount: arms.length,
      chainCount: options.chains,
      batches,
    };
    const query = {
      posterior,
      matrix,
      quantities: againstControl(posterior),
      groupings,
      level: USUAL_LEVEL,
    };
    const answers = await answerOnThreads(query, context.stage("effects", 0.1 * share));
    const averages = answers.map((answer) => averageDraws(answer, arms.length, study.rowCount));
    const found = averages.map((own, index) => ({
      arm: contrasts[index],
      ...diagnose(own, options.chains),
    }));
    const converged = found.every(hasConverged);
    thinning *= 2;
    if (!converged && !options.draws && chains.sweeps + draws * thinning <= options.maxSweeps)
      continue;

    const stopped = options.draws ? "draws" : converged ? "converged" : "maxSweeps";
    return {
      state: { posterior, propensity: propensity.forNewRows },
      effects: toEffects(answers),
      importance: splitShares(posterior, study.features.columns.length),
      warnings: converged
        ? []
        : [notConverged(found, chains.sweeps, options.draws ? "draws" : "maxSweeps")],
      details: {
        sampler: {
          stopped,
          converged,
          chains: options.chains,
          draws,
          sweeps: chains.sweeps,
          averageEffects: found,
        },
      },
    };
  }
}

function averageDraws({ sums: [byArm] }: Answer, armCount: number, rowCount: number): Float64Array {
  const draws = new Float64Array(byArm.length / armCount);
  for (const [at, sum] of byArm.entries()) draws[at % draws.length] += sum / rowCount;
  return draws;
}

function hasConverged({ rHat, effectiveSize }: Diagnostics): boolean {
  return rHat <= MOST_R_HAT && effectiveSize >= LEAST_EFFECTIVE_SIZE;
}

function notConverged(found: readonly Diagnostics[], sweeps: number, option: string): Warning {
  const rHat = Math.max(...found.map((one) => one.rHat)).toFixed(3);
  const size = Math.round(Math.min(...found.map((one) => one.effectiveSize)));
  return {
    code: "not-converged",
    message: `After ${sweeps} sweeps the average effect has an R-hat of ${rHat} and ${size} effective draws, where at most ${MOST_R_HAT} and at least ${LEAST_EFFECTIVE_SIZE} are wanted. Its interval may be off. Raise \`${option}\`.`,
  };
}

/** The positions of named covariates, or of all; never that of the one that gives the precision. */
export function findCovariates(
  study: Study,
  names: readonly string[] | undefined,
  precision: string | undefined,
): number[] {
  const all = study.features.columns.map(({ name }) => name);
  const position = (name: string): number => all.indexOf(resolveName(all, name));
  const wanted = names ? [...new Set(names.map(position))] : [...all.keys()];
  return precision === undefined ? wanted : wanted.filter((at) => at !== position(precision));
}

/** Each row's precision, scaled to mean 1. */
export function readPrecision(study: Study, name: string | undefined): Float64Array | undefined {
  if (name === undefined) return undefined;
  const { values, levelCount } =
    study.features.columns[findCovariates(study, [name], undefined)[0]];
  const refuse = (message: string): never => {
    throw new CausalError("invalid-option", message);
  };
  if (study.outcome.kind === "binary")
    refuse("A binary outcome has no noise variance to weigh. Leave out `precision`.");
  if (levelCount > 0 || !values.every((value) => value > 0)) {
    refuse(
      `The \`precision\` ${quote(name)} must be a positive number in every row. Correct it, or leave it out.`,
    );
  }
  const mean = weightedMean(values);
  return values.map((value) => value / mean);
}
