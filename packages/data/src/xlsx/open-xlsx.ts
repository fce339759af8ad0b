import { quote, quoteList } from "@causal/core";
import { streamXlsxRows } from "hucre/xlsx";
import { cancellable } from "../bytes/byte-source.js";
import { type FileEntry, zipEntries } from "../bytes/zip.js";
import { chooseTable } from "../choose-table.js";
import type { FileLabel } from "../file-label.js";
import { READ_LIMITS } from "../limits.js";
import type { Settings } from "../read-options.js";
import { type Cell, isBlank, type RowBlock, type Sheet } from "../sheet.js";
import { HEADER_SAMPLE } from "../typing/header.js";
import { inspectWorkbook } from "./inspect-workbook.js";
import { listSheets } from "./list-sheets.js";

const FORMAT = "an xlsx workbook";

/** Opens one worksheet. Its cells are the saved values, whatever format shows them. */
export async function openXlsx(
  bytes: Uint8Array,
  settings: Settings,
  file: FileLabel,
  signal: AbortSignal,
): Promise<Sheet> {
  const blocksOf = (sheet: string): AsyncGenerator<RowBlock> =>
    readRows(bytes, sheet, file, signal);
  try {
    const entries: FileEntry[] = [];
    for await (const entry of zipEntries(bytes)) entries.push(entry);
    const warnings = await inspectWorkbook(entries, bytes.length, file, signal);
    for (const warning of warnings) settings.onWarning?.(warning);
    const names = (await listSheets(entries))
      .filter(({ isHidden }) => !isHidden || settings.sheet !== undefined)
      .map(({ name }) => name);
    const mustChoose = settings.sheet === undefined && names.length > 1;
    const choices = mustChoose ? await findTables(names, blocksOf, file, settings) : names;
    if (choices.length === 0)
      throw file.refuse("invalid-file", "is empty: no visible sheet has data.");
    const blocks = blocksOf(choices[chooseTable(choices, settings.sheet, file)]);
    return { unit: "row", favoursPoint: false, blocks };
  } catch (cause) {
    throw file.damaged(FORMAT, cause);
  }
}

/** The sheets that could be the table. Notes fill only one cell of a row, and so are no rival to one. */
async function findTables(
  names: readonly string[],
  blocksOf: (sheet: string) => AsyncGenerator<RowBlock>,
  file: FileLabel,
  { onWarning }: Settings,
): Promise<readonly string[]> {
  const tables: string[] = [];
  const notes: string[] = [];
  for (const name of names) {
    const blocks = blocksOf(name);
    const { done, value } = await blocks.next();
    await blocks.return(undefined);
    if (done) continue;
    const isTable =
      value.rows.length === HEADER_SAMPLE.rows ||
      value.rows.some((row) => row.filter((cell) => !isBlank(cell)).length > 1);
    (isTable ? tables : notes).push(name);
    // Each look costs a reading of the workbook's texts, and the user has to choose in any case.
    if (tables.length > 1) return names;
  }
  if (tables.length === 0) return notes;
  if (notes.length > 0) {
    const message = `${file.subject} was read from its sheet ${quote(tables[0])}, since ${quoteList(notes, 3)} seemed to hold only notes. Set \`sheet\` to read another.`;
    onWarning?.({ code: "skipped-sheets", message });
  }
  return tables;
}

/**
 * Gives every row the width of the first rows, as saving as CSV would. A cell beyond it is in a
 * column without a name, which is never read.
 */
async function* readRows(
  bytes: Uint8Array,
  sheet: string,
  file: FileLabel,
  signal: AbortSignal,
): AsyncGenerator<RowBlock> {
  let rows: Cell[][] = [];
  let numbers: number[] = [];
  let width: number | undefined;
  let cellCount = 0;
  const take = (): RowBlock => {
    width ??= Math.max(...rows.map((row) => row.findLastIndex((cell) => !isBlank(cell)) + 1));
    for (const row of rows) {
      while (row.length < width) row.push(null);
      row.length = width;
    }
    const block = { rows, numbers };
    [rows, numbers] = [[], []];
    return block;
  };
  try {
    for await (const { index, values } of cancellable(streamXlsxRows(bytes, { sheet }), signal)) {
      cellCount += Math.max(values.length, width ?? 0);
      if (cellCount > READ_LIMITS.cells) {
        throw file.tooLarge(READ_LIMITS.cells, "cells", "Delete the columns that are not used.");
      }
      if (values.every(isBlank)) continue;
      rows.push(values);
      numbers.push(index + 1);
      if (rows.length === HEADER_SAMPLE.rows) yield take();
    }
  } catch (cause) {
    throw file.damaged(FORMAT, cause);
  }
  if (rows.length > 0) yield take();
}
