import {
  CausalError,
  doublyRobustScores,
  type Nuisances,
  parseOptions,
  quote,
  quoteList,
  type ScoreInputs,
  type ScoreOptions,
  type Study,
  textMatcher,
  type Warning,
} from "@causal/core";
import { z } from "zod";
import { type InstrumentReport, instrumentalEffect } from "./instrument.js";
import { type Interval, toInterval } from "./interval.js";
import { type ArmOverlap, assessSupport, reportOverlap, type Support } from "./overlap.js";
import { type Contrast, linearise, TARGETS, type Target, targetsOf } from "./targets.js";
import { boundWarnings, notIdentified, smallArmWarnings, weakInstrument } from "./warnings.js";

export interface AverageEffect extends Interval, Support {
  /** The arm that is compared with control, or the name of the dose. */
  readonly arm: string;
  readonly target: Target;
}

export interface AverageEffects {
  /** By contrast, then by target. */
  readonly effects: readonly AverageEffect[];
  /** The first of all, treated and overlap that is identified for every contrast; else overlap. */
  readonly headline: Target;
  /** One entry per arm, control first, or one for a dose. Empty with an instrument. */
  readonly overlap: readonly ArmOverlap[];
  readonly instrument?: InstrumentReport;
  readonly warnings: readonly Warning[];
}

const summarySchema = z.strictObject({
  /** The interval's confidence level. */
  level: z.number().gt(0).lt(1).default(0.95),
  /** False uses estimated propensities exactly as the learner gave them. */
  calibrate: z.boolean().default(true),
  /** Used in place of the fit's own. */
  nuisances: z
    .custom<Nuisances>((value) => value instanceof Object, "expected what estimateNuisances gives")
    .optional(),
});

const effectSchema = summarySchema.extend({
  /** By default all, or with an instrument overlap, which is then the only one. */
  target: z.enum(TARGETS).optional(),
  /** Needed only when several arms are compared with control. */
  arm: z.union([z.string(), z.number()]).optional(),
});

export type AverageEffectsOptions = z.input<typeof summarySchema>;
export type AverageEffectOptions = z.input<typeof effectSchema>;

const HEADLINES: readonly Target[] = ["all", "treated", "overlap"];

/** One average effect, with an error that respects weights and clusters. */
export function averageEffect(fit: ScoreInputs, options?: AverageEffectOptions): AverageEffect {
  const { target: wanted, arm, ...rest } = parseOptions(effectSchema, options, "averageEffect");
  if (fit?.study?.instrument) {
    if (wanted && wanted !== "overlap") {
      throw new CausalError(
        "invalid-option",
        `An instrument tells the effect only on rows whose treatment it moves, and not on ${wanted} rows. Leave \`target\` out, or set it to overlap.`,
      );
    }
    return averageEffects(fit, rest).effects[findContrast(fit.study, arm)];
  }
  const { level, ...scoring } = rest;
  const target = wanted ?? "all";
  const contrasts = toContrasts(fit, scoring);
  const { study } = fit;
  if (!targetsOf(study).includes(target)) {
    throw new CausalError(
      "invalid-option",
      `The dose ${quote(study.roles.treatment)} has no ${target} rows. Set \`target\` to all or overlap.`,
    );
  }
  const index = findContrast(study, arm);
  const effect = estimate(contrasts[index], target, level);
  if (!effect) throw noOverlap([study.treatment.contrasts[index]]);
  return effect;
}

/** Every contrast's effect on every target, which target to lead with, and why. */
export function averageEffects(fit: ScoreInputs, options?: AverageEffectsOptions): AverageEffects {
  const { level, ...scoring } = parseOptions(summarySchema, options, "averageEffects");
  if (fit?.study?.instrument) {
    return withInstrument(fit.study, scoring.nuisances ?? fit.nuisances, level);
  }
  const contrasts = toContrasts(fit, scoring);
  const { study } = fit;
  const targets = targetsOf(study);
  const effects = contrasts.flatMap((contrast) =>
    targets.flatMap((target) => estimate(contrast, target, level) ?? []),
  );
  const unidentifiedArms = (target: Target): string[] =>
    study.treatment.contrasts.filter(
      (arm) => !effects.some((one) => one.arm === arm && one.target === target && one.identified),
    );
  const best = HEADLINES.find((target) => unidentifiedArms(target).length === 0);
  const headline = best ?? "overlap";
  if (!effects.some(({ target }) => target === headline)) {
    throw noOverlap(study.treatment.contrasts);
  }
  const overlap = reportOverlap(study, contrasts[0].scores);
  const unidentified = targets.flatMap((target) => {
    const arms = unidentifiedArms(target);
    return arms.length > 0 ? notIdentified(target, arms, best) : [];
  });
  const warnings = [...unidentified, ...boundWarnings(overlap), ...smallArmWarnings(study)];
  return { effects, headline, overlap, warnings };
}

/** Where the treatment is its own instrument, the ratio is the overlap effect, whose name it takes. */
function withInstrument(
  study: Study,
  nuisances: Nuisances | undefined,
  level: number,
): AverageEffects {
  const { interval, instrument } = instrumentalEffect(study, nuisances, level);
  const identified = instrument.andersonRubin.shape === "between";
  const [arm] = study.treatment.contrasts;
  return {
    effects: [{ arm, target: "overlap", ...interval, identified, shareAtBound: 0 }],
    headline: "overlap",
    overlap: [],
    instrument,
    warnings: [...weakInstrument(study, instrument), ...smallArmWarnings(study)],
  };
}

function toContrasts(
  fit: ScoreInputs,
  { nuisances, calibrate }: ScoreOptions & { nuisances?: Nuisances },
): Contrast[] {
  const scores = doublyRobustScores(nuisances ? { ...fit, nuisances } : fit, { calibrate });
  return scores.plugIn.map((effect, index) => ({ study: fit.study, scores, index, effect }));
}

function estimate(contrast: Contrast, target: Target, level: number): AverageEffect | undefined {
  const { study, index } = contrast;
  const linearised = linearise(contrast, target);
  if (Number.isNaN(linearised.estimate)) return undefined;
  return {
    arm: study.treatment.contrasts[index],
    target,
    ...toInterval(linearised, study, level),
    ...assessSupport(contrast, target),
  };
}

function findContrast({ treatment }: Study, arm: string | number | undefined): number {
  const { contrasts } = treatment;
  if (arm === undefined && contrasts.length === 1) return 0;
  const index = arm === undefined ? -1 : textMatcher(contrasts)(String(arm));
  if (index >= 0) return index;
  const finding =
    arm === undefined
      ? "Several arms are compared with control."
      : `There is no effect of ${quote(arm)}.`;
  throw new CausalError(
    "invalid-option",
    `${finding} Set \`arm\` to one of ${quoteList(contrasts)}, or call averageEffects for all.`,
  );
}

function noOverlap(arms: readonly string[]): CausalError {
  return new CausalError(
    "no-overlap",
    `The covariates tell ${quoteList(arms)} from control without fail, so there are no like rows to compare. Remove any covariate that is derived from the treatment.`,
  );
}
