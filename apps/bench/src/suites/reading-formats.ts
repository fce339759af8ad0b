// Writes a table in each of the formats whose reading is measured.
import { gzipSync } from "node:zlib";
import { splitRange } from "@causal/core";
import type { Cell, Columns } from "./reading-tables.js";

/** Rows in a Parquet row group, and in an Arrow batch. */
const GROUP_ROWS = 100_000;

function rowsOf(columns: Columns): Cell[][] {
  const lists = Object.values(columns);
  return lists[0].map((_, row) => lists.map((cells) => cells[row]));
}

/** As a German spreadsheet writes a cell: 1,5 and 31.01.2024. */
function inGerman(cell: Cell): Cell {
  if (cell instanceof Date) return cell.toJSON().slice(0, 10).split("-").reverse().join(".");
  return typeof cell === "number" ? String(cell).replace(".", ",") : cell;
}

/** A table with text is written in German. No cell needs quotes. */
function csv(columns: Columns): string {
  const [fields, rows] = [Object.keys(columns), rowsOf(columns)];
  if (rows[0].every((cell) => typeof cell === "number")) return [fields, ...rows].join("\n");
  return [fields, ...rows].map((row) => row.map(inGerman).join(";")).join("\r\n");
}

function jsonRows(columns: Columns): string[] {
  const names = Object.keys(columns);
  return rowsOf(columns).map((row) =>
    JSON.stringify(Object.fromEntries(row.map((cell, at) => [names[at], cell]))),
  );
}

type Content = string | Uint8Array;

export const WRITERS: Readonly<Record<string, (columns: Columns) => Content | Promise<Content>>> = {
  csv,
  gzip: (columns) => gzipSync(csv(columns)),
  json: (columns) => `[${jsonRows(columns).join(",")}]`,
  jsonl: (columns) => jsonRows(columns).join("\n"),
  async xlsx(columns) {
    const { writeXlsx } = await import("hucre/xlsx");
    const rows = [Object.keys(columns), ...rowsOf(columns)];
    return writeXlsx({ sheets: [{ name: "Data", rows }] });
  },
  async parquet(columns) {
    const { parquetWriteBuffer } = await import("hyparquet-writer");
    const columnData = Object.entries(columns).map(([name, data]) => ({ name, data }));
    return new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize: GROUP_ROWS }));
  },
  async arrow(columns) {
    const arrow = await import("apache-arrow");
    const whole = arrow.tableFromArrays(columns);
    const batches = splitRange(whole.numRows, GROUP_ROWS).flatMap(
      ({ start, end }) => whole.slice(start, end).batches,
    );
    return arrow.tableToIPC(new arrow.Table(batches), "file");
  },
};
