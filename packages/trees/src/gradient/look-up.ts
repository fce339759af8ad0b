import type { Features } from "@causal/core";
import { featureAt } from "@causal/core/runtime";
import { reserve, tableKernels, tableLayout } from "@causal/kernels";
import type { BinMatrix } from "../binning.js";
import { transpose } from "../transpose.js";
import type { LeafTables } from "./tabulate.js";

/**
 * Each row's sum of its leaves. Numbers are read from `features`, and `others` has the bins of the
 * columns that follow the numeric ones. It takes the thread's workspace.
 */
export function lookUp(tables: LeafTables, features: Features, others: BinMatrix): Float64Array {
  const { BLOCK_ROWS } = tableLayout;
  const { rowCount, columnCount } = others;
  const columns = tables.features.map((feature) => featureAt(features, feature).values);
  const space = reserve({
    tests: [Uint32Array, tables.tests.length],
    edges: [Float64Array, tables.edges.length],
    sets: [Int32Array, tables.sets.length],
    entries: [Float32Array, tables.entries.length],
    numbers: [Float64Array, BLOCK_ROWS * columns.length],
    bytes: [Uint8Array, BLOCK_ROWS * columnCount],
    indices: [Uint8Array, BLOCK_ROWS],
    sums: [Float64Array, BLOCK_ROWS],
  });
  for (const name of ["tests", "edges", "sets", "entries"] as const) space[name].set(tables[name]);
  const sums = new Float64Array(rowCount);
  for (let start = 0; start < rowCount; start += BLOCK_ROWS) {
    const count = Math.min(BLOCK_ROWS, rowCount - start);
    for (let place = 0; place < columns.length; place++) {
      space.numbers.set(columns[place].subarray(start, start + count), place * BLOCK_ROWS);
    }
    const bins = others.bins.subarray(start * columnCount);
    transpose({ ...others, rowCount: count, bins }, space.bytes, BLOCK_ROWS);
    tableKernels.sumTables(
      space.tests.byteOffset,
      space.edges.byteOffset,
      space.sets.byteOffset,
      space.entries.byteOffset,
      tables.treeCount,
      space.numbers.byteOffset,
      space.bytes.byteOffset,
      count,
      space.indices.byteOffset,
      space.sums.byteOffset,
    );
    sums.set(space.sums.subarray(0, count), start);
  }
  return sums;
}
