import { quote } from "@causal/core";
import type { AverageEffect } from "@causal/inference";
import { percent, writePValue } from "@causal/report/wording";
import type { Summary } from "./summary.js";
import { chooseScale, population } from "./wording.js";

const BORDERLINE = 0.02;

/** An average effect in words: its direction, size and interval, or why the data gives none. */
export function effectSentence(summary: Summary, effect: AverageEffect): string {
  const { arm, target, estimate, stdError, lower, upper, pValue, identified, posterior } = effect;
  const { format, unit } = chooseScale(summary.outcomeKind === "binary", stdError);
  const interval = posterior ? "95% credible interval" : "95% interval";
  const [cause, outcome] = [causeWords(summary, arm), outcomeWords(summary)];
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
    : pValue > BORDERLINE
      ? `That is only just clear of chance (${writePValue(pValue)}).`
      : "Chance alone is unlikely to explain that.";
  return `${among}, ${cause} ${verb} ${outcome} by ${format(Math.abs(estimate))}${unit} (${interval} ${format(near)} to ${format(far)}). ${sureness}`;
}

function causeWords({ roles, arms }: Summary, arm: string): string {
  return arms.length > 0
    ? `${quote(roles.treatment)} = ${quote(arm)} instead of ${quote(arms[0].arm)}`
    : `one more unit of ${quote(arm)}`;
}

export function outcomeWords({ roles, outcomeKind }: Summary): string {
  return `${outcomeKind === "binary" ? "the chance of " : ""}${quote(roles.outcome)}`;
}

/** Draws that all agree do not make a thing certain. */
function probability(share: number): string {
  return percent(Math.min(share, 0.999));
}
