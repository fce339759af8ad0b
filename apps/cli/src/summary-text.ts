import { countOf, quote } from "@causal/core";
import type { AverageEffect, InstrumentReport, RowEffects, Summary, Target } from "@causal/toolkit";
import { coefficientsText } from "./coefficients-text.js";
import { paragraph, table } from "./layout.js";
import { samplerText } from "./sampler-text.js";
import { searchText } from "./search-text.js";

const POPULATIONS: Readonly<Record<Target, string>> = {
  all: "all rows",
  treated: "the treated rows",
  control: "the control rows",
  overlap: "rows that could go either way",
};

const STRENGTHS: Readonly<Record<InstrumentReport["strength"], string>> = {
  weak: "weak",
  moderate: "of moderate strength",
  strong: "strong",
};

const MOST_DRIVERS = 5;
const MOST_RULE_LINES = 40;

/** A fit in plain words: the verdict, the figures behind it, and what it rests on. */
export function summaryText(summary: Summary, written: readonly string[]): string {
  const contrasts = summary.rowEffects.flatMap((rows) => contrastSections(summary, rows));
  const warnings = summary.warnings.map(({ message }) => paragraph(message, "Warning: "));
  const files =
    written.length > 0
      ? ["Wrote:", ...written].join("\n  ")
      : "Add --out FOLDER to save each row's effect, and a model that scores new rows.";
  const model = [rules, drivers, tuning, samplerText, searchText].map((text) => text(summary));
  return [opening(summary), ...contrasts, ...model, assumption(summary), ...warnings, files]
    .filter(Boolean)
    .join("\n\n");
}

function opening({ estimator, roles, rows, clusters, arms, timings }: Summary): string {
  const sizes = arms.map((size, index) => {
    const label = index === 0 ? `${quote(size.arm)} (control)` : quote(size.arm);
    return `${label} ${countOf(size.rows, "row")}`;
  });
  const grouping = clusters ? ` in ${countOf(clusters, "cluster")}` : "";
  const weighting = roles.weights ? `, weighted by ${quote(roles.weights)}` : "";
  const lines = [
    `Effect of ${quote(roles.treatment)} on ${quote(roles.outcome)}`,
    `${countOf(rows, "row")}${grouping}${weighting}, ${countOf(roles.covariates.length, "covariate")}; ${estimator}, ${timings.fitSeconds.toFixed(1)} s`,
    ...(sizes.length > 0 ? [`Arms: ${sizes.join(", ")}`] : []),
  ];
  return paragraph(lines.join("\n"));
}

function contrastSections(summary: Summary, rows: RowEffects): string[] {
  const effects = summary.averageEffects.filter(({ arm }) => arm === rows.arm);
  const lead = effects.find(({ target }) => target === summary.headline);
  if (!lead) return [paragraph(`The data cannot tell the effect of ${quote(rows.arm)}.`)];
  const scale = chooseScale(summary.outcomeKind === "binary", lead.stdError);
  return [
    paragraph(verdict(summary, lead, scale)),
    averagesTable(summary, effects, scale),
    summary.instrument ? instrumentSection(summary, summary.instrument) : "",
    paragraph(spread(rows, summary.rows, scale)),
    coefficientsText(summary, rows.arm),
  ];
}

interface Scale {
  format(value: number): string;
  /** With its leading space, or empty for the outcome's own units. */
  readonly unit: string;
}

/** Shows as many digits as the standard error supports: down to its second. */
function chooseScale(isBinary: boolean, stdError: number): Scale {
  const factor = isBinary ? 100 : 1;
  const digits = 1 - Math.floor(Math.log10(factor * stdError));
  const places = Math.max(0, digits);
  const { format } = new Intl.NumberFormat("en-US", {
    signDisplay: "negative",
    ...(Math.abs(digits) <= 8
      ? { minimumFractionDigits: places, maximumFractionDigits: places }
      : { notation: "scientific", maximumSignificantDigits: 4 }),
  });
  return { format: (value) => format(factor * value), unit: isBinary ? " percentage points" : "" };
}

function verdict(summary: Summary, effect: AverageEffect, { format, unit }: Scale): string {
  const { roles, arms, outcomeKind } = summary;
  const { arm, target, estimate, lower, upper, identified, posterior } = effect;
  const interval = posterior ? "95% credible interval" : "95% interval";
  const cause =
    arms.length > 0
      ? `${quote(roles.treatment)} = ${quote(arm)} instead of ${quote(arms[0].arm)}`
      : `one more unit of ${quote(arm)}`;
  const outcome = `${outcomeKind === "binary" ? "the chance of " : ""}${quote(roles.outcome)}`;
  const among = target === "all" ? "On average" : `On average over ${population(summary, target)}`;
  const change = `changes ${outcome} by anything from ${format(lower)} to ${format(upper)}${unit}`;
  if (!identified && summary.instrument) {
    const set = summary.instrument.andersonRubin;
    const excluded =
      set.shape === "outside"
        ? `rules out only effects from ${format(set.lower)} to ${format(set.upper)}${unit}`
        : "rules out no effect of any size";
    return `No reliable answer: the instrument is too weak. For ${cause}, the data ${excluded} (95% confidence).`;
  }
  if (!identified) {
    return `No reliable answer: too few rows are alike apart from their treatment, so the figures below for ${cause} are extrapolation.`;
  }
  if (lower <= 0 && upper >= 0) {
    return `No clear effect. ${among}, ${cause} ${change} (${interval}), with a best estimate of ${format(estimate)}. That does not show that there is no effect: the data cannot tell its direction.`;
  }
  const [verb, near, far] = estimate > 0 ? ["raises", lower, upper] : ["lowers", -upper, -lower];
  const sureness = posterior
    ? `The posterior probability of that direction is ${probability(estimate > 0 ? posterior.probabilityPositive : posterior.probabilityNegative)}.`
    : "Chance alone is unlikely to explain that.";
  return `${among}, ${cause} ${verb} ${outcome} by ${format(Math.abs(estimate))}${unit} (${interval} ${format(near)} to ${format(far)}). ${sureness}`;
}

function population({ treatmentKind, instrument }: Summary, target: Target): string {
  if (instrument) return "rows that the instrument moves";
  const isDose = treatmentKind === "continuous";
  return isDose && target === "overlap" ? "rows whose dose varies most" : POPULATIONS[target];
}

function averagesTable(
  summary: Summary,
  effects: readonly AverageEffect[],
  { format }: Scale,
): string {
  const rows = effects.map(
    ({ target, estimate, stdError, lower, upper, identified, posterior }) => [
      population(summary, target),
      format(estimate),
      format(stdError),
      identified ? `${format(lower)} to ${format(upper)}` : "not reliable",
      ...(posterior ? [posterior.rHat.toFixed(3), posterior.effectiveSize.toFixed(0)] : []),
    ],
  );
  const head = effects[0].posterior
    ? ["Posterior over", "Mean", "SD", "95% credible", "R-hat", "ESS"]
    : ["Average over", "Effect", "Std. error", "95% interval"];
  return table(
    [head, ...rows],
    head.map((_, column) => (column === 0 ? "left" : "right")),
  );
}

/** Whose effect an instrument tells, and how well. */
function instrumentSection(
  { roles, arms }: Summary,
  { firstStage, fStatistic, strength, andersonRubin }: InstrumentReport,
): string {
  const { estimate, stdError } = firstStage;
  const [instrument, treatment] = [quote(roles.instrument), quote(roles.treatment)];
  const isDose = arms.length === 0;
  // An instrument that fixes the treatment has no error to take the digits from.
  const { format, unit } = chooseScale(!isDose, Math.max(stdError, Math.abs(estimate) / 100));
  const moved = isDose ? treatment : `the chance of ${treatment} = ${quote(arms[1].arm)}`;
  const statistic = fStatistic.toLocaleString("en-US", { maximumSignificantDigits: 3 });
  const sentences = [
    `This is the effect on rows whose ${treatment} depends on ${instrument}. It may differ for the others.`,
    `The instrument is ${STRENGTHS[strength]}: one more unit of ${instrument} ${estimate > 0 ? "raises" : "lowers"} ${moved} by ${format(Math.abs(estimate))}${unit}, with a first-stage F of ${statistic} (under 10 is weak).`,
    strength !== "strong" &&
      andersonRubin.shape === "between" &&
      "The interval allows for that, by the Anderson-Rubin method.",
  ];
  return paragraph(sentences.filter(Boolean).join(" "));
}

function spread(effects: RowEffects, rows: number, { format, unit }: Scale): string {
  const { percentile10, percentile90, rowsAboveZero, rowsBelowZero } = effects;
  const [low, high] = [format(percentile10), format(percentile90)];
  if (low === high) return `Row by row, most estimates are ${low}${unit}.`;
  const range = `Row by row, the middle 80% of estimates run from ${low} to ${high}${unit}.`;
  const caution = "Some of that spread is noise, so it does not prove that the effect varies.";
  if (rowsAboveZero === undefined || rowsBelowZero === undefined) return `${range} ${caution}`;
  const share = (count: number): string => percent(count / rows);
  return `${range} ${caution} The interval is above zero for ${share(rowsAboveZero)} of rows, and below zero for ${share(rowsBelowZero)}.`;
}

/** Their indentation is their meaning, so rules are never wrapped. */
function rules({ details }: Summary): string {
  if (typeof details?.rules !== "string") return "";
  const lines = details.rules.trimEnd().split("\n");
  const hidden = lines.splice(MOST_RULE_LINES).length;
  if (hidden > 0)
    lines.push(`… and ${countOf(hidden, "more line")}, under details.rules in summary.json.`);
  return ["The tree:", ...lines].join("\n  ");
}

function tuning({ details }: Summary): string {
  if (!details?.tuned) return "";
  const settings = Object.entries(details.tuned).map(([name, value]) => {
    const isFraction = typeof value === "number" && !Number.isInteger(value);
    return `${name}=${JSON.stringify(isFraction ? Number(value.toPrecision(3)) : value)}`;
  });
  const finding = details.keptDefaults
    ? "found nothing better than the starting settings"
    : "chose";
  return paragraph(`Tuning ${finding}: ${settings.join(", ")}.`);
}

function drivers({ importance = [] }: Summary): string {
  const used = importance.filter(({ share }) => share > 0).slice(0, MOST_DRIVERS);
  const shares = used.map(({ covariate, share }) => `${quote(covariate)} ${percent(share)}`);
  return used.length > 1 ? paragraph(`The model leans most on: ${shares.join(", ")}.`) : "";
}

function assumption({ roles }: Summary): string {
  if (roles.instrument !== undefined) {
    return paragraph(
      `This holds only if ${quote(roles.instrument)} is as good as random given the covariates, moves the outcome through the treatment alone, and never moves some rows' treatment up and others' down.`,
    );
  }
  return paragraph(
    roles.propensity === undefined
      ? "This holds only if the covariates were measured before treatment, and include everything that sways both treatment and outcome. If treatment was assigned at random, say so with --propensity."
      : "This holds if treatment was assigned as --propensity says, and the covariates were measured before it.",
  );
}

/** Draws that all agree do not make a thing certain. */
function probability(share: number): string {
  return percent(Math.min(share, 0.999));
}

/** Rounding never turns "some" into none, or "most" into all. */
function percent(share: number): string {
  const rounded = Math.round(100 * share);
  if (rounded === 0 && share > 0) return "under 1%";
  return rounded === 100 && share < 1 ? "over 99%" : `${rounded}%`;
}
