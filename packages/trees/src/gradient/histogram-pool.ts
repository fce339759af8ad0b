import type { Random } from "@causal/core/runtime";
import { type Address, type Histogram, kernels, layout } from "@causal/kernels";
import type { BinMatrix } from "../binning.js";
import { addCells } from "../cuts.js";
import { FINEST_CELLS, type NodeHistograms } from "../node-histograms.js";
import type { ColumnRanges } from "../transpose.js";

const { addRecords, addStepped, gatherRecords, takeSibling, writeCells } = kernels;
const { CELL_ROW_BYTES, GRID_BITS, LANES } = layout;
/** Rows are added in runs whose records stay in cache from one histogram to the next. */
export const RUN_ROWS = 256;
const LABEL_BYTES = 8;

/** All that a histogram needs of a row lies together, since fetching rows is what takes the time. */
export function recordBytes({ columnCount, numericCount }: BinMatrix): number {
  const histograms =
    Math.ceil(numericCount / LANES) + Math.ceil((columnCount - numericCount) / LANES);
  return 16 * Math.ceil((LABEL_BYTES + LANES * histograms) / 16);
}

export interface PoolBuffers {
  readonly bins: Uint16Array;
  /** For each row: its label's two floats, then a byte for each lane of each histogram. */
  readonly records: Float32Array;
  readonly run: Uint8Array;
  /** Equal slots, each with room for the cells of all the histograms. */
  readonly slots: Float32Array;
}

/**
 * The histograms of a tree's waiting nodes. Labels stay fixed and all nodes have one grid, so only
 * a smaller child's rows are summed: its sibling is the parent less that.
 */
export class HistogramPool {
  private readonly all: readonly Histogram[];
  private readonly numericCount: number;
  private readonly buffers: PoolBuffers;
  private readonly highest: Uint16Array;
  private readonly matrix: BinMatrix;
  private readonly recordBytes: number;
  /** Where each histogram's cells start in a slot, in floats, and then the slot's length. */
  private readonly starts: number[] = [0];

  constructor(
    { numeric, categories }: NodeHistograms,
    matrix: BinMatrix,
    { highest }: ColumnRanges,
    buffers: PoolBuffers,
  ) {
    this.all = [...numeric, ...categories];
    this.numericCount = numeric.length;
    this.buffers = buffers;
    this.highest = highest;
    this.matrix = matrix;
    this.recordBytes = recordBytes(matrix);
    for (const [index, histogram] of this.all.entries()) {
      const own = Array.from(
        histogram.columns.subarray(0, histogram.laneCount),
        (at) => highest[at],
      );
      const most = Math.max(...own);
      histogram.lastCell = index < numeric.length ? Math.min(most, FINEST_CELLS) : most;
      histogram.cells.fill(0);
      histogram.gridRanges.set(own);
      histogram.gridOrigins.fill(0);
      histogram.gridScales.fill(0);
      this.starts.push(this.starts[index] + ((histogram.lastCell + 1) * CELL_ROW_BYTES) / 4);
    }
  }

  /**
   * Starts each column's cells at a random offset. Over many trees every bin's edge is then a
   * candidate, at the cost of a coarse grid.
   */
  shiftGrid(random: Random): void {
    for (let index = 0; index < this.numericCount; index++) {
      const { columns, laneCount, gridOrigins, gridScales } = this.all[index];
      for (let lane = 0; lane < laneCount; lane++) {
        const highest = this.highest[columns[lane]];
        // A cell's width is spare, so the grid can slide by that much and still hold every bin.
        const width = highest <= FINEST_CELLS ? 1 : Math.ceil(highest / (FINEST_CELLS - 1));
        gridOrigins[lane] = -random.integer(width);
        gridScales[lane] =
          (FINEST_CELLS << GRID_BITS) / Math.max(FINEST_CELLS, highest + width - 1);
      }
    }
    const { rowCount, columnCount } = this.matrix;
    const { recordBytes } = this;
    for (let done = 0; done < rowCount; done += RUN_ROWS) {
      const run = Math.min(RUN_ROWS, rowCount - done);
      const bins = this.buffers.bins.byteOffset + 2 * columnCount * done;
      const cells = this.buffers.records.byteOffset + recordBytes * done + LABEL_BYTES;
      for (let index = 0; index < this.all.length; index++) {
        const levels = +(index >= this.numericCount);
        writeCells(
          this.all[index].address,
          bins,
          2 * columnCount,
          run,
          cells + LANES * index,
          recordBytes,
          levels,
        );
      }
    }
  }

  /** Makes the histograms those of these rows and totals their labels. Unless `whole`, only totals. */
  fill(rows: Address, count: number, whole: boolean, totals: Float64Array): void {
    const { all, recordBytes } = this;
    const records = this.buffers.records.byteOffset;
    // A list of all the rows needs no gathering.
    const inPlace = count === this.matrix.rowCount;
    const used = whole ? all.length : 1;
    for (let done = 0; done < count; done += RUN_ROWS) {
      const run = Math.min(RUN_ROWS, count - done);
      const gathered = inPlace ? records + recordBytes * done : this.buffers.run.byteOffset;
      if (!inPlace) gatherRecords(records, recordBytes, rows + 4 * done, run, gathered);
      for (let index = 0; index < used; index++) {
        addRecords(
          all[index].address,
          gathered,
          recordBytes,
          run,
          LABEL_BYTES + LANES * index,
          +(done === 0),
        );
      }
    }
    addCells(all[0], 0, 0, all[0].lastCell + 1, totals.fill(0));
  }

  /** Makes the histograms the sum of some slots', as if a step had been taken in each, and totals them. */
  combine(slots: readonly number[], steps: Float32Array, totals: Float64Array): void {
    const { all } = this;
    const base = this.buffers.slots.byteOffset;
    for (const [index, { address }] of all.entries()) {
      for (const [at, slot] of slots.entries()) {
        addStepped(address, base + 4 * this.start(slot, index), steps[at], +(at === 0));
      }
    }
    addCells(all[0], 0, 0, all[0].lastCell + 1, totals.fill(0));
  }

  keep(slot: number): void {
    for (const [index, { cells }] of this.all.entries()) {
      const length = this.starts[index + 1] - this.starts[index];
      this.buffers.slots.set(cells.subarray(0, length), this.start(slot, index));
    }
  }

  restore(slot: number): void {
    for (const [index, { cells }] of this.all.entries()) {
      cells.set(this.buffers.slots.subarray(this.start(slot, index), this.start(slot, index + 1)));
    }
  }

  /** Keeps the present child in `slot`, and goes on to its sibling, who takes the parent's. */
  takeSibling(parent: number, slot: number): void {
    const base = this.buffers.slots.byteOffset;
    for (let index = 0; index < this.all.length; index++) {
      const from = this.start(parent, index);
      const to = this.start(slot, index);
      takeSibling(this.all[index].address, base + 4 * from, base + 4 * to);
    }
  }

  private start(slot: number, histogram: number): number {
    return slot * this.starts[this.all.length] + this.starts[histogram];
  }
}
