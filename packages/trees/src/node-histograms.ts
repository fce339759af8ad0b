import {
  type Address,
  Histogram,
  histogramBytes,
  kernels,
  layout,
  registers,
} from "@causal/kernels";
import type { BinMatrix } from "./binning.js";
import { TOTAL } from "./labels.js";
import { listMembers } from "./subset.js";

const { fillHistogram, gatherRecords, scatterLabels, selectWindow, withdrawLabels } = kernels;
const { LANES, MOST_CELLS } = layout;

/** The cells of a numeric column, beside cell 0 for its missing values. */
export const FINEST_CELLS = 63;
const LABEL_BYTES = 16;
/** Below this, filling afresh costs less than keeping labels to subtract. */
const LEAST_HEIR_ROWS = 32;
/** An heir's mean label may be this many squared standard errors from the one it was made for. */
const MOST_DRIFT = 4;
/** It must keep this share of the labels' squares, or rounding from those that left would show. */
const LEAST_SQUARES_SHARE = 0.1;

/** Where in the kernels' memory the search works. */
export interface SearchBuffers {
  readonly bins: Uint16Array;
  /** The same bins a column at a time, where one column is read faster that way. */
  readonly byColumn?: Uint16Array;
  readonly labels: Float32Array;
  readonly labelsByRow: Float32Array;
  /** For labels that are kept elsewhere: writes to `labels` those of the first rows of `window`. */
  readonly listLabels?: (count: number) => void;
  readonly lanes: Uint16Array;
  readonly window: Uint32Array;
  readonly histograms: Uint8Array;
  readonly leftLevels: Int32Array;
}

/** The cell count of each histogram that a matrix can need, and last of one to spare. */
function cellCounts({ columnCount, numericCount }: BinMatrix): number[] {
  const numeric = new Array(Math.ceil(numericCount / LANES)).fill(FINEST_CELLS + 1);
  const categories = new Array(Math.ceil((columnCount - numericCount) / LANES) + 1);
  return [...numeric, ...categories.fill(MOST_CELLS)];
}

export function histogramsBytes(matrix: BinMatrix, planes: number): number {
  return cellCounts(matrix).reduce((sum, cells) => sum + histogramBytes(cells, planes), 0);
}

/** The current node's histograms: one for every eight numeric columns, and likewise categories. */
export class NodeHistograms {
  readonly numeric: Histogram[];
  readonly categories: Histogram[];
  /** For passing work: ordered levels, or a finer look at one column. */
  readonly spare: Histogram;
  /** How many of each list are in use. */
  numericInUse = 0;
  categoriesInUse = 0;
  private readonly totals: Float32Array = registers().totals;
  private readonly matrix: BinMatrix;
  private readonly members: Uint32Array;
  private readonly rowBytes: number;
  private readonly planes: number;
  private readonly labelPlaneBytes: number;
  private readonly byRowPlaneBytes: number;
  private readonly bins: Address;
  private readonly columns: Address;
  private readonly columnBytes: number;
  private readonly stepBytes: number;
  private readonly labels: Address;
  private readonly labelsByRow: Address;
  private readonly lanes: Address;
  private readonly window: Address;
  private readonly listLabels: SearchBuffers["listLabels"];

  // The node that was last labelled. Its list of rows lasts until its children are divided.
  private labelledRows: Address = 0;
  private labelledCount = 0;
  private labelledSquares = Number.NaN;
  private scattered = false;

  constructor(matrix: BinMatrix, planes: number, buffers: SearchBuffers) {
    let address = buffers.histograms.byteOffset;
    const all = cellCounts(matrix).map((cells) => {
      address += histogramBytes(cells, planes);
      return new Histogram(address - histogramBytes(cells, planes), cells, planes);
    });
    this.spare = all.pop() as Histogram;
    this.categories = all.splice(Math.ceil(matrix.numericCount / LANES));
    this.numeric = all;
    this.matrix = matrix;
    this.planes = planes;
    this.labelPlaneBytes = buffers.labels.byteLength / planes;
    this.byRowPlaneBytes = buffers.labelsByRow.byteLength / planes;
    this.members = new Uint32Array(matrix.columnCount);
    this.rowBytes = 2 * matrix.columnCount;
    this.bins = buffers.bins.byteOffset;
    this.columns = (buffers.byColumn ?? buffers.bins).byteOffset;
    this.columnBytes = buffers.byColumn ? 2 * matrix.rowCount : 2;
    this.stepBytes = buffers.byColumn ? 2 : this.rowBytes;
    this.labels = buffers.labels.byteOffset;
    this.labelsByRow = buffers.labelsByRow.byteOffset;
    this.lanes = buffers.lanes.byteOffset;
    this.window = buffers.window.byteOffset;
    this.listLabels = buffers.listLabels;
  }

  /** Chooses the set of columns that the histograms cover. */
  cover(columns: Int32Array): void {
    const { members, matrix } = this;
    const count = listMembers(columns, matrix.columnCount, true, members);
    let numericCount = count;
    while (numericCount > 0 && members[numericCount - 1] >= matrix.numericCount) numericCount--;
    this.numericInUse = assign(this.numeric, members, 0, numericCount);
    this.categoriesInUse = assign(this.categories, members, numericCount, count);
  }

  /** Sums a node's fresh labels on a fresh grid. */
  build(rows: Address, count: number, cells: number): void {
    this.labelledRows = rows;
    this.labelledCount = count;
    this.labelledSquares = this.totals[TOTAL.squares];
    this.scattered = false;
    this.add(rows, count, cells);
  }

  /**
   * Turns a node's histograms and totals into those of its larger child, the heir, by taking out
   * the other child's rows. Most splits cut off a small part, so this saves most of the work. It
   * returns false if the heir differs enough from the labelled node to need labels of its own.
   */
  shed(rows: Address, count: number, heirCount: number, leastShare: number): boolean {
    if (heirCount < LEAST_HEIR_ROWS || heirCount < leastShare * this.labelledCount) return false;
    this.scatter();
    withdrawLabels(this.labelsByRow, rows, count, this.labels);
    const squares = this.totals[TOTAL.squares];
    if (squares < LEAST_SQUARES_SHARE * this.labelledSquares) return false;
    if (this.totals[TOTAL.sum] ** 2 > MOST_DRIFT * squares) return false;
    this.add(rows, count, 0);
    return true;
  }

  /**
   * Fills the spare histogram with the rows whose bin in one column is above `low` and at most
   * `high`. It returns how many they are; pass 0 for `rows` to narrow the previous window.
   */
  zoom(column: number, rows: Address, count: number, low: number, high: number): number {
    const { window, labels, spare } = this;
    this.scatter();
    const bins = this.columns + column * this.columnBytes;
    const kept = selectWindow(bins, this.stepBytes, rows || window, count, window, low, high);
    this.listLabels?.(kept);
    for (let plane = 0; !this.listLabels && plane < this.planes; plane++) {
      const byRow = this.labelsByRow + plane * this.byRowPlaneBytes;
      gatherRecords(byRow, LABEL_BYTES, window, kept, labels + plane * this.labelPlaneBytes);
    }
    spare.columns[0] = column;
    spare.laneCount = 1;
    const cells = Math.min(FINEST_CELLS, 4 * kept);
    const { labelPlaneBytes, lanes, stepBytes } = this;
    // The kernel adds the column's place in a row.
    fillHistogram(
      spare.address,
      bins - 2 * column,
      stepBytes,
      window,
      kept,
      labels,
      labelPlaneBytes,
      lanes,
      cells,
      0,
    );
    return kept;
  }

  private scatter(): void {
    if (this.scattered) return;
    for (let plane = 0; plane < this.planes; plane++) {
      const labels = this.labels + plane * this.labelPlaneBytes;
      const byRow = this.labelsByRow + plane * this.byRowPlaneBytes;
      scatterLabels(labels, this.labelledRows, this.labelledCount, byRow);
    }
    this.scattered = true;
  }

  private add(rows: Address, count: number, cells: number): void {
    for (let index = 0; index < this.numericInUse; index++) {
      this.fill(this.numeric[index], rows, count, cells, 0);
    }
    for (let index = 0; index < this.categoriesInUse; index++) {
      this.fill(this.categories[index], rows, count, cells && MOST_CELLS, 1);
    }
  }

  private fill(
    { address }: Histogram,
    rows: Address,
    count: number,
    cells: number,
    levels: number,
  ): void {
    const { bins, rowBytes, labels, labelPlaneBytes, lanes } = this;
    fillHistogram(
      address,
      bins,
      rowBytes,
      rows,
      count,
      labels,
      labelPlaneBytes,
      lanes,
      cells,
      levels,
    );
  }
}

/** Deals columns to the histograms' lanes, and returns how many histograms that takes. */
function assign(histograms: Histogram[], columns: Uint32Array, start: number, end: number): number {
  let used = 0;
  for (let first = start; first < end; first += LANES) {
    const histogram = histograms[used++];
    const lanes = Math.min(LANES, end - first);
    histogram.laneCount = lanes;
    for (let lane = 0; lane < lanes; lane++) histogram.columns[lane] = columns[first + lane];
  }
  return used;
}
