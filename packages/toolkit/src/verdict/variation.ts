import { countOf, quote } from "@causal/core";
import type { ContrastFindings, GroupEffect, Verdict } from "@causal/report";
import { percent, SIGNIFICANCE, writePValue } from "@causal/report/wording";
import type { Checks, Examination } from "../analysis/contrasts.js";
import type { Summary } from "../summary.js";
import { roughly } from "../wording.js";
import { leadingEffect, named, roughEffect, sentences, withInterval } from "./figures.js";

interface Gap {
  readonly sentence: string;
  readonly isWide: boolean;
}

/** With a gap of this many times the average, one half of the rows may get no effect at all. */
const WIDE_GAP = 2;
/** The least share of the model's variation that a driver named in the verdict has. */
const LEANS_ON = 0.05;
const NOISE = "Differences between the rows' own estimates may be noise.";

/** Whether the effect truly varies, and if that is not shown, how much variation could be hidden. */
export function stateVariation(
  summary: Summary,
  { contrasts, checks }: Examination,
): Verdict["variation"] {
  const { test } = checks;
  const gap = widestGap(summary, contrasts);
  if (!test.tested) {
    const text = sentences(test.reason, gap?.sentence, NOISE);
    return { finding: "untested", title: "Whether the effect varies could not be tested", text };
  }
  const evidence = `${writePValue(test.pValue)}, on ${countOf(test.rows, "row")} that the model had not seen`;
  if (test.pValue < SIGNIFICANCE) return stateVaries(summary, contrasts, checks, evidence);
  const leads = summary.headline === "all" ? findLeads(checks) : [];
  const text = sentences(
    test.contrasts.some(({ varies }) => varies)
      ? `Rows that were predicted to respond more did not clearly do so (${evidence}).`
      : `No model that was fitted to part of the rows did better than one effect for all (${writePValue(test.pValue)}).`,
    "That does not show that the effect is the same for everyone.",
    gap?.sentence,
    leads.length > 0
      ? `One lead for a new study: taken by itself, the effect differs along ${named(leads)}.`
      : contrasts.some(({ distribution }) => distribution) && NOISE,
  );
  const title =
    (gap?.isWide ?? true)
      ? "There is too little data to tell whether the effect varies"
      : "The data does not show that the effect varies";
  return { finding: "not-shown", title, text };
}

function stateVaries(
  summary: Summary,
  contrasts: readonly ContrastFindings[],
  checks: Checks,
  evidence: string,
): Verdict["variation"] {
  const tests = checks.test.contrasts.toSorted((a, b) => b.statistic - a.statistic);
  const arms = tests.filter((one) => one.adjustedPValue < SIGNIFICANCE).map(({ arm }) => arm);
  const clearest = contrasts.find(({ arm }) => arm === arms[0]);
  const along = namedDrivers(checks, arms);
  const whose = tests.length > 1 ? ` of ${named(arms)}` : "";
  const where = along.length > 0 ? `with ${named(along)}` : "from row to row";
  const doubt = otherExplanation(summary);
  const isExtrapolated = !summary.instrument && summary.headline !== "all";
  const text = sentences(
    `Rows that were predicted to respond more did so (${evidence}).`,
    clearest && spread(summary, clearest),
    arms.length < tests.length && "For the other arms that is not shown, nor ruled out.",
    along.length === 0 && "No single covariate clearly accounts for it.",
    clearest?.calibration &&
      clearest.calibration.upper < 1 &&
      "The predictions overstated the differences.",
    doubt,
  );
  const title = isExtrapolated
    ? `The estimated effect${whose} varies ${where}, but that may be bias`
    : `The effect${whose} ${doubt ? "appears to vary" : "varies"} ${where}`;
  return { finding: "varies", title, text };
}

/** The test tells variation from chance, and cannot tell it from a bias that varies. */
function otherExplanation({ instrument, roles, headline }: Summary): string | undefined {
  if (instrument) return "A flaw in the instrument that differs between rows would look the same.";
  if (roles.propensity !== undefined) return undefined;
  return headline === "all"
    ? "Confounding that differs between rows would look the same."
    : "With overlap this poor, confounding or a model's errors could as well be the cause.";
}

function spread(summary: Summary, { arm, quantiles = [] }: ContrastFindings): string | false {
  const [low, high] = [quantiles[0], quantiles.at(-1)];
  if (!low?.identified || !high?.identified || high.estimate <= low.estimate) return false;
  const total = quantiles.reduce((sum, { rows }) => sum + rows, 0);
  const shareOf = ({ rows }: GroupEffect): string => percent(rows / total);
  const inPoints = summary.outcomeKind === "binary";
  const whose = summary.treatmentKind === "multi-arm" ? ` of ${quote(arm)}` : "";
  return `The effect${whose} was ${withInterval(high, inPoints)} in the ${shareOf(high)} with the highest predictions, and ${withInterval(low, inPoints)} in the ${shareOf(low)} with the lowest.`;
}

/** For the contrast in which the most variation could be hidden. */
function widestGap(summary: Summary, contrasts: readonly ContrastFindings[]): Gap | undefined {
  const [{ arm, possibleGap: size }] = contrasts.toSorted(
    (a, b) => (b.possibleGap ?? 0) - (a.possibleGap ?? 0),
  );
  const average = leadingEffect(summary, arm);
  if (!size || !average) return undefined;
  const multiple = size / Math.abs(average.estimate);
  const isClear = average.lower > 0 || average.upper < 0;
  const whose = contrasts.length > 1 ? ` of ${quote(arm)}` : "";
  const sentence = `The effect${whose} could still differ by ${roughEffect(size, summary)}${isClear ? ` (${roughly(multiple)} times its average)` : ""} between one half of the rows and the other, and by more in small groups or in ways that the model missed.`;
  return { sentence, isWide: multiple >= WIDE_GAP };
}

/** Those that the data bears out and the model leans on. Either alone is too often chance or a proxy. */
function namedDrivers({ drivers }: Checks, arms: readonly string[]): string[] {
  const found = drivers
    .filter(({ arm }) => arms.includes(arm))
    .flatMap((one) => one.drivers.filter(({ supported, share }) => supported && share >= LEANS_ON))
    .sort((a, b) => b.share - a.share);
  return [...new Set(found.map(({ covariate }) => covariate))];
}

/** Allowing for every covariate, and for every arm, having been looked at. */
function findLeads({ drivers }: Checks): string[] {
  const found = drivers.flatMap((one) =>
    one.drivers.filter(({ pValue }) => pValue * drivers.length <= SIGNIFICANCE),
  );
  return [...new Set(found.map(({ covariate }) => covariate))];
}
