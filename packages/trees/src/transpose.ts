import type { BinMatrix } from "./binning.js";

/** Each column's highest bin, and whether it has missing values. */
export interface ColumnRanges {
  readonly highest: Uint16Array;
  readonly hasMissing: Uint8Array;
}

const BLOCK_ROWS = 256;

/** Copies the bins a column at a time, `stride` apart, and notes each column's range. */
export function transpose(
  { rowCount, columnCount, bins }: BinMatrix,
  to: Uint16Array | Uint8Array,
  stride: number = rowCount,
): ColumnRanges {
  const highest = new Uint16Array(columnCount);
  const hasMissing = new Uint8Array(columnCount);
  for (let start = 0; start < rowCount; start += BLOCK_ROWS) {
    const end = Math.min(rowCount, start + BLOCK_ROWS);
    for (let column = 0; column < columnCount; column++) {
      let most = highest[column];
      let negative = 0;
      for (let row = start; row < end; row++) {
        const bin = bins[row * columnCount + column];
        to[column * stride + row] = bin;
        if (bin > most) most = bin;
        negative |= bin - 1;
      }
      highest[column] = most;
      hasMissing[column] |= negative >>> 31;
    }
  }
  return { highest, hasMissing };
}
