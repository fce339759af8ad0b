import type { FileLabel } from "../file-label.js";
import { peek } from "../iterate.js";
import { isBlank, type Sheet } from "../sheet.js";
import { usualLength } from "../typing/header.js";
import { isValue } from "../typing/read-cell.js";
import { parseRows, splitRows, unifyLineEnds } from "./parse-rows.js";

/** On a tie the earlier wins: a comma turns up inside cells far more often than the others do. */
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE = { characters: 32_768, rows: 100 };
const BINARY = { characters: 1024, controlShare: 0.05 };

export async function openCsv(
  text: AsyncIterable<string>,
  given: string | undefined,
  file: FileLabel,
): Promise<Sheet> {
  const { head, all } = await peek(unifyLineEnds(text), SAMPLE.characters, ({ length }) => length);
  const sample = head.join("").slice(0, SAMPLE.characters);
  if (isBinary(sample.slice(0, BINARY.characters))) {
    throw file.refuse("invalid-file", "is not text. Save the table as CSV, in UTF-8.");
  }
  const delimiter = given ?? chooseDelimiter(sample);
  // Between commas, 1.234 is what nearly every program writes for a fraction.
  const favoursPoint = delimiter === ",";
  return { unit: "line", favoursPoint, delimiter, blocks: parseRows(all, delimiter, file) };
}

/** NUL pads the cells of some exports, and so is no sign of binary data. */
function isBinary(text: string): boolean {
  const controls = text.match(/[^\P{Cc}\s\0]/gu) ?? [];
  return controls.length > 2 + BINARY.controlShare * text.length;
}

/**
 * The delimiter that splits the most rows into one number of cells. A comma may do that for every
 * row of data in a file with decimal commas, but then it fails on the header.
 */
function chooseDelimiter(sample: string): string {
  const isWhole = sample.length < SAMPLE.characters;
  const candidates = DELIMITERS.map((delimiter) => {
    const { data } = splitRows(sample, delimiter, true);
    const complete = isWhole || data.length === 1 ? data : data.slice(0, -1);
    const rows = complete.filter((row) => !row.every(isBlank)).slice(0, SAMPLE.rows);
    const length = usualLength(rows);
    const regular = length < 2 ? [] : rows.filter((row) => row.length === length);
    return {
      delimiter,
      rowCount: regular.length,
      startsWithNames: Number(!regular[0]?.some(isValue)),
      // A header alone has no other row to agree with, so there the most columns win.
      length: regular.length === 1 ? length : 0,
    };
  });
  const [best] = candidates.sort(
    (a, b) =>
      b.rowCount - a.rowCount || b.startsWithNames - a.startsWithNames || b.length - a.length,
  );
  return best.rowCount > 0 ? best.delimiter : ",";
}
