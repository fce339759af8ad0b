/* When sampling stops, and what is said about it. */
import type { Diagnostics, Warning } from "@causal/core";
import { type EffectOptions, keptDraws } from "./options.js";
import { burnInStretches, keptStretch } from "./run-chains.js";
import type { Stretch } from "./tasks.js";

/** The thresholds that Vehtari and others (2021) recommend. */
const MOST_R_HAT = 1.01;
const LEAST_EFFECTIVE_SIZE = 400;

/** A Bayesian fit's `details.sampler`. */
export interface SamplerReport {
  /** Why it stopped: it had converged, or had reached the option of this name. */
  readonly stopped: "converged" | "draws" | "maxSweeps";
  readonly converged: boolean;
  readonly chains: number;
  /** Of each chain. */
  readonly draws: number;
  readonly sweeps: number;
  /** For each contrast's average over all the rows. */
  readonly averageEffects: readonly (Diagnostics & { readonly arm: string })[];
}

/**
 * The rounds that may be run. Each keeps as many draws as the last from twice as many sweeps, and
 * so turns the last into burn-in. The first is always run.
 */
export function planRounds(options: EffectOptions): Stretch[][] {
  const { draws, thinning } = keptDraws(options);
  const rounds = [[...burnInStretches(options), keptStretch(draws, thinning)]];
  let total = rounds[0].reduce((sum, { sweeps }) => sum + sweeps, 0);
  for (let step = 2 * thinning; !options.draws; step *= 2) {
    total += draws * step;
    if (total > options.maxSweeps) break;
    rounds.push([keptStretch(draws, step)]);
  }
  return rounds;
}

export function reportSampler(
  averageEffects: SamplerReport["averageEffects"],
  sweeps: number,
  options: EffectOptions,
): SamplerReport {
  const converged = averageEffects.every(
    ({ rHat, effectiveSize }) => rHat <= MOST_R_HAT && effectiveSize >= LEAST_EFFECTIVE_SIZE,
  );
  const stopped = options.draws ? "draws" : converged ? "converged" : "maxSweeps";
  const { draws } = keptDraws(options);
  return { stopped, converged, chains: options.chains, draws, sweeps, averageEffects };
}

export function convergenceWarnings(report: SamplerReport): Warning[] {
  const { converged, stopped, sweeps, averageEffects } = report;
  if (converged) return [];
  const rHat = Math.max(...averageEffects.map((one) => one.rHat)).toFixed(3);
  const size = Math.round(Math.min(...averageEffects.map((one) => one.effectiveSize)));
  const message = `After ${sweeps} sweeps the average effect has an R-hat of ${rHat} and ${size} effective draws, where at most ${MOST_R_HAT} and at least ${LEAST_EFFECTIVE_SIZE} are wanted. Its interval may be off. Raise \`${stopped}\`.`;
  return [{ code: "not-converged", message }];
}
