import { CausalError, type Column, quote } from "@causal/core";
import type { FileLabel } from "../file-label.js";
import type { ColumnCells, Word } from "./column-cells.js";
import { hasShortYear } from "./dates.js";
import { Form } from "./forms.js";
import { isLongInteger } from "./numbers.js";
import { wordValue } from "./read-cell.js";

/** Whether a column holds numbers or labels. With nothing but missing cells, it is still open. */
export function inferKind(cells: ColumnCells, file: FileLabel): Column["kind"] | undefined {
  const { type, values, forms, length } = cells;
  if (type !== undefined) return type === "numeric" ? type : "categorical";
  const words = cells.words.filter(({ text }) => text !== "NA");
  const isValue = (form: number): boolean => form > Form.word;
  if (words.length === 0) return forms.subarray(0, length).some(isValue) ? "numeric" : undefined;

  const strays = words.filter(({ text }) => wordValue(text) === undefined);
  const distinct = new Set<number>();
  let numberCount = 0;
  let areWhole = true;
  for (let row = 0; row < length; row++) {
    if (!isValue(forms[row])) continue;
    numberCount++;
    areWhole &&= Number.isInteger(values[row]);
    if (distinct.size <= words.length) distinct.add(values[row]);
  }
  // Long whole numbers are identifiers, which rounding would merge.
  if (areWhole && words.some(({ text }) => isLongInteger(text))) return "categorical";
  // Yes and no keep their names, which arms are shown by. The study reads them as 1 and 0 too.
  const named = words.filter(({ text }) => /^(yes|no)$/i.test(text));
  if (strays.length === 0) {
    return numberCount === 0 && named.length === words.length ? "categorical" : "numeric";
  }
  const labelCount = countCells(strays) + countCells(named);
  numberCount += countCells(words) - labelCount;
  if (numberCount >= labelCount || distinct.size > words.length) return "numeric";
  const dates = strays.filter(({ text }) => hasShortYear(text));
  if (2 * countCells(dates) > labelCount) throw shortYear(cells, dates[0], file);
  return "categorical";
}

function countCells(words: readonly Word[]): number {
  return words.reduce((sum, { count }) => sum + count, 0);
}

function shortYear({ name }: ColumnCells, { text, line }: Word, file: FileLabel): CausalError {
  return new CausalError(
    "invalid-value",
    `Column ${quote(name)} is ambiguous: the date ${quote(text)} in ${file.at(line)} has a year of two digits. Write dates as 2024-01-31, or list the column in \`categorical\` if these are labels.`,
  );
}
