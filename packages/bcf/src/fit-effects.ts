import type { EstimatorCapabilities, EstimatorResult, FitContext, Study } from "@causal/core";
import { answerInWaves } from "./answer-in-waves.js";
import { convergenceWarnings, planRounds, reportSampler } from "./convergence.js";
import { againstControl, type EffectModel, toEffects, USUAL_LEVEL } from "./effect-model.js";
import { splitShares } from "./importance.js";
import type { EffectOptions } from "./options.js";
import { unitKeys } from "./posterior/bootstrap.js";
import type { Keeping } from "./posterior/recorder.js";
import type { Propensity } from "./propensity.js";
import { Chains } from "./run-chains.js";
import type { SetUp } from "./set-up.js";
import { readTargets, targetGroupings } from "./study-averages.js";

export const capabilities: EstimatorCapabilities = {
  treatments: ["binary", "multi-arm"],
  outcomes: ["continuous", "binary"],
  weights: false,
  clusters: true,
  instrument: false,
  intervals: true,
  posterior: true,
};

export interface Sampling extends SetUp {
  readonly propensity: Propensity;
  readonly armColumn?: Keeping["armColumn"];
}

/** Of a round's progress. The rest goes to working out its draws for the rows. */
const SWEEPS_SHARE = 0.9;

/** Samples in rounds, until every contrast's average effect has converged or none is left. */
export async function sampleEffects(
  study: Study,
  { problem, matrix, frame, propensity, armColumn }: Sampling,
  options: EffectOptions,
  context: FitContext,
): Promise<EstimatorResult<EffectModel>> {
  const { arms, contrasts } = study.treatment;
  const keeping = { armCount: arms.length, levels: frame.probit, armColumn };
  const chains = new Chains(problem, keeping, options, context);
  // Only differences are ever asked for, and in them the centre would cost precision.
  const shape = { ...frame, centre: 0, armCount: arms.length, chainCount: options.chains };
  const used = propensity.heldOut.length > 0 ? propensity.heldOut : undefined;
  const groupings = targetGroupings(study, study.propensity ?? used);
  const keys = unitKeys(study.rowCount, study.clusters?.codes);
  const question = { matrix, quantities: againstControl(shape), groupings, keys };
  const rounds = planRounds(options);

  for (let round = 0; ; round++) {
    const isLast = round === rounds.length - 1;
    // No round is known to be needed, so each takes half of the progress that is left.
    const stage = context.stage("", 2 ** -(isLast ? round : round + 1));
    const batches = await chains.run(rounds[round], stage.stage("", SWEEPS_SHARE));
    const posterior = { ...shape, batches };
    const answers = await answerInWaves(
      { ...question, posterior, level: USUAL_LEVEL },
      stage.stage("effects", 1 - SWEEPS_SHARE),
    );
    const averages = readTargets(groupings, answers, options.chains);
    const found = averages.map(({ all: { rHat, effectiveSize } }, index) => ({
      arm: contrasts[index],
      rHat,
      effectiveSize,
    }));
    const sampler = reportSampler(found, chains.sweeps, options);
    if (!sampler.converged && !isLast) continue;
    return {
      state: { posterior, propensity: propensity.forNewRows },
      effects: toEffects(answers),
      posterior: { chains: options.chains, contrasts: averages, propensity: used },
      importance: splitShares(posterior, study.features.columns.length),
      warnings: convergenceWarnings(sampler),
      details: { sampler },
    };
  }
}
