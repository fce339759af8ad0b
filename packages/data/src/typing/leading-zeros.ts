// Zeros in front mean nothing in a quantity, but tell codes apart, as in the postcode 01234.
import { quote, type Warning } from "@causal/core";
import type { ColumnCells } from "./column-cells.js";
import { Form } from "./forms.js";

/** Batches remember the spellings of so many numbers, and so stay in constant memory. */
const MOST_REMEMBERED = 100_000;

const OUTCOMES = {
  apart: ["zero-levels", "kept apart. If they are one level, write them alike"],
  number: [
    "merged-codes",
    "read as one number. If they are codes, list the column in `categorical`",
  ],
  level: ["merged-codes", "read as the one such level that is known. If they differ, fit again"],
} as const;

/** A number's label, given the form that is stored with it. */
export function numberLabel(value: number, form: number): string {
  return String(value).padStart(form - Form.padded, "0");
}

/** Warns if a column spells one number as both 007 and 7, unless `matters` denies it. */
export function warnOfLeadingZeros(
  cells: ColumnCells,
  outcome: keyof typeof OUTCOMES,
  warn: (warning: Warning) => void,
  matters: (one: string, other: string) => boolean = () => true,
): void {
  const { name, values, forms, length, firstForms } = cells;
  if (firstForms.size > MOST_REMEMBERED) firstForms.clear();
  for (let row = 0; row < length; row++) {
    if (forms[row] <= Form.word) continue;
    const [value, form] = [values[row], Math.max(forms[row], Form.padded)];
    const first = firstForms.get(value);
    if (first === undefined) firstForms.set(value, form);
    if (first === undefined || first === form) continue;
    const examples = [numberLabel(value, first), numberLabel(value, form)];
    if (!matters(examples[0], examples[1])) continue;
    const [code, ending] = OUTCOMES[outcome];
    const message = `In column ${quote(name)}, ${examples.map(quote).join(" and ")} differ only in leading zeros and were ${ending}.`;
    warn({ code, message, column: name, examples });
    return;
  }
}
