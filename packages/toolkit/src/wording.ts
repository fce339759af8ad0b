// How figures and populations are put in words, by a fit's summary and by the verdict alike.

import type { Target } from "@causal/inference";
import { lastPlace } from "@causal/report/wording";
import type { Summary } from "./summary.js";

export interface Scale {
  format(value: number): string;
  /** With its leading space, or empty for the outcome's own units. */
  readonly unit: string;
}

const POPULATIONS: Readonly<Record<Target, string>> = {
  all: "all rows",
  treated: "the treated rows",
  control: "the control rows",
  overlap: "rows that could go either way",
};

/** Shows as many digits as the standard error supports: down to its second. */
export function chooseScale(isBinary: boolean, stdError: number): Scale {
  const factor = isBinary ? 100 : 1;
  const digits = -lastPlace(factor * stdError);
  const places = Math.max(0, digits);
  const { format } = new Intl.NumberFormat("en-US", {
    signDisplay: "negative",
    ...(Math.abs(digits) <= 8
      ? { minimumFractionDigits: places, maximumFractionDigits: places }
      : { notation: "scientific", maximumSignificantDigits: 4 }),
  });
  return { format: (value) => format(factor * value), unit: isBinary ? " percentage points" : "" };
}

/** The rows that a target averages over. */
export function population({ treatmentKind, instrument }: Summary, target: Target): string {
  if (instrument) return "rows that the instrument moves";
  const isDose = treatmentKind === "continuous";
  return isDose && target === "overlap" ? "rows whose dose varies most" : POPULATIONS[target];
}

// A formatter that is made as the module loads would slow the start of every command.
const significant =
  (digits: number) =>
  (value: number): string =>
    value.toLocaleString("en-US", { maximumSignificantDigits: digits });

/** A figure that is known only roughly. */
export const roughly: (value: number) => string = significant(2);
/** A figure that the user gave, or that follows from one. */
export const exactly: (value: number) => string = significant(6);
