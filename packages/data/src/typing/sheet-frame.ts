import { FileLabel } from "../file-label.js";
import { peek } from "../iterate.js";
import type { Settings } from "../read-options.js";
import { type ColumnBlock, cellText, type Frame, type RowBlock, type Sheet } from "../sheet.js";
import { findHeader, HEADER_SAMPLE } from "./header.js";
import { dataRows } from "./row-checks.js";

/** Finds a sheet's header, and gives the rows below it. */
export async function sheetFrame(sheet: Sheet, settings: Settings): Promise<Frame> {
  const { unit, favoursPoint, delimiter } = sheet;
  const file = new FileLabel(settings.name, unit);
  const { head, all } = await peek(withRows(sheet.blocks), 1, shareOfSample);
  const rows = head.flatMap((block) => block.rows).slice(0, HEADER_SAMPLE.rows);
  const sample = {
    rows: rows.map((row) => row.map(cellText)),
    numbers: head.flatMap(({ numbers }) => numbers),
  };
  const header = findHeader(sample, file, delimiter);
  for (const warning of header.warnings) settings.onWarning?.(warning);
  return {
    unit,
    favoursPoint,
    names: header.names,
    headerLine: header.line,
    async *read(): AsyncGenerator<ColumnBlock> {
      for await (const block of dataRows(all, header, file)) yield byColumn(block);
    },
  };
}

export function byColumn({ rows, numbers }: RowBlock): ColumnBlock {
  return { numbers, column: (position) => rows.map((row) => row[position]) };
}

async function* withRows(blocks: AsyncIterable<RowBlock>): AsyncGenerator<RowBlock> {
  for await (const block of blocks) if (block.rows.length > 0) yield block;
}

function shareOfSample({ rows }: RowBlock): number {
  const cells = rows.reduce((sum, row) => sum + row.length, 0);
  return Math.max(rows.length / HEADER_SAMPLE.rows, cells / HEADER_SAMPLE.cells);
}
