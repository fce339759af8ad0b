// What the report and the verdict must put alike. It is an entry of its own, without the charts.
import { NORMAL_95 } from "@causal/core";
import type { Estimate } from "./findings.js";

/** The standard error that a 95% interval implies. */
export function impliedError({ lower, upper }: Estimate): number {
  return (upper - lower) / (2 * NORMAL_95);
}

/** An estimate is written down to its standard error's second digit, which stands for 10 ** this. */
export function lastPlace(stdError: number): number {
  return Math.floor(Math.log10(stdError)) - 1;
}

/** Two digits. Only none is 0% and only all is 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return "under 0.1%";
  if (share > 0.99 && share < 1) return "over 99%";
  return `${Number((100 * share).toPrecision(2))}%`;
}

export const SIGNIFICANCE = 0.05;

/** Rounding never hides which side of the level it is on. */
export function writePValue(pValue: number): string {
  if (pValue < 0.001) return "p < 0.001";
  const digits = Number(pValue.toPrecision(2)) === SIGNIFICANCE ? 4 : 2;
  return `p = ${Number(pValue.toPrecision(digits))}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Cuts the middle out of a long text, since long names tend to differ at their ends. */
export function cutMiddle(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const tail = Math.floor(longest / 3);
  const cut = `${text.slice(0, longest - tail - 1)}…${text.slice(-tail)}`;
  // Either cut may have fallen inside a character.
  return cut.replace(/\p{Surrogate}/gu, "");
}
