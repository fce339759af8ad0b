// Writes a table of numbers in each of the formats whose reading is measured.
import { createReadStream, createWriteStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { type NumericColumn, splitRange, type Table } from "@causal/core";
import { writeDataFile } from "../data-file.js";

/** Rows in a Parquet row group, and in an Arrow batch. */
const GROUP_ROWS = 100_000;
const CELLS_PER_PIECE = 100_000;

export function columnsOf(table: Table): [string, Float64Array][] {
  return Array.from(table.columns, ([name, column]) => [name, (column as NumericColumn).values]);
}

function* jsonRows(table: Table, separator: string): Generator<string> {
  const columns = columnsOf(table);
  const line = (row: number): string =>
    (row === 0 ? "" : separator) +
    JSON.stringify(Object.fromEntries(columns.map(([name, values]) => [name, values[row]])));
  for (const { start, end } of splitRange(table.rowCount, CELLS_PER_PIECE / columns.length)) {
    yield Array.from({ length: end - start }, (_, offset) => line(start + offset)).join("");
  }
}

export const WRITERS: Readonly<Record<string, (path: string, table: Table) => Promise<void>>> = {
  csv: writeDataFile,
  async gzip(path, table) {
    await writeDataFile(`${path}.csv`, table);
    await pipeline(createReadStream(`${path}.csv`), createGzip(), createWriteStream(path));
  },
  json: (path, table) => writeFile(path, ["[", ...jsonRows(table, ","), "]"]),
  jsonl: (path, table) => writeFile(path, jsonRows(table, "\n")),
  async xlsx(path, table) {
    const { writeXlsx } = await import("hucre/xlsx");
    const columns = columnsOf(table);
    const rows = Array.from({ length: table.rowCount }, (_, row) =>
      columns.map(([, values]) => values[row]),
    );
    const sheet = { name: "Data", rows: [[...table.columns.keys()], ...rows] };
    await writeFile(path, await writeXlsx({ sheets: [sheet] }));
  },
  async parquet(path, table) {
    const { parquetWriteBuffer } = await import("hyparquet-writer");
    const columnData = columnsOf(table).map(([name, data]) => ({ name, data }));
    await writeFile(
      path,
      new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize: GROUP_ROWS })),
    );
  },
  async arrow(path, table) {
    const arrow = await import("apache-arrow");
    const whole = arrow.tableFromArrays(Object.fromEntries(columnsOf(table)));
    const batches = splitRange(table.rowCount, GROUP_ROWS).flatMap(
      ({ start, end }) => whole.slice(start, end).batches,
    );
    await writeFile(path, arrow.tableToIPC(new arrow.Table(batches), "file"));
  },
};
