import { type Dataset, observedTable, type Request, split } from "./dataset.js";
import type { NumpyArray } from "./npy.js";
import { parseNpz } from "./npz.js";

export async function loadJobs({ manifest, replication, read }: Request): Promise<Dataset> {
  const all = await parseNpz(await read("jobs.npz"), ["x", "t", "y", "e"], manifest.name);
  const test = await parseNpz(await read(".test.npz"), ["x", "t", "yf", "e"], manifest.name);
  const whole = columnsOf(all.x, [all.t, all.y, all.e], 0);
  const tested = columnsOf(test.x, [test.t, test.yf, test.e], replication - 1);

  // Some rows repeat, so each test row claims one of its equals and leaves the rest for training.
  const unclaimed = new Map<string, number[]>();
  for (const [row, key] of rowKeys(whole).entries()) {
    unclaimed.set(key, [...(unclaimed.get(key) ?? []), row]);
  }
  const testRows = rowKeys(tested).map((key) => unclaimed.get(key)?.shift() as number);

  const [treatment, outcome, experimental] = whole.slice(-3);
  const table = observedTable(manifest, whole.slice(0, -3), treatment, outcome);
  const truth = { experimental: Uint8Array.from(experimental) };
  return split(manifest, { table, truth }, testRows);
}

/** The covariates and then the other columns, at one index of the arrays' last axis. */
function columnsOf(x: NumpyArray, others: readonly NumpyArray[], layer: number): Float64Array[] {
  const [rows, width] = x.shape;
  const column = (value: (row: number) => number): Float64Array =>
    new Float64Array(rows).map((_, row) => value(row));
  return [
    ...Array.from({ length: width }, (_, index) => column((row) => x.at(row, index, layer))),
    ...others.map((array) => column((row) => array.at(row, layer))),
  ];
}

function rowKeys(columns: readonly Float64Array[]): string[] {
  return Array.from(columns[0], (_, row) => columns.map((values) => values[row]).join());
}
