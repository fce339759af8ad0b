import type { Random } from "@causal/core/runtime";
import { type Histogram, layout } from "@causal/kernels";

// Reading and writing the cuts of a histogram, as the scan kernel packs them.
const { CUT_BITS, CUT_MISSING_LEFT, GRID_BITS, LANES, MOST_CELLS } = layout;

/** The bits of a cut that hold its gain. */
export const GAIN_MASK: number = -1 << CUT_BITS;

/** The last cell on the left side of a cut. */
export function cutCell(cut: number): number {
  return MOST_CELLS - 1 - (cut & (MOST_CELLS - 1));
}

export function isMissingLeft(cut: number): boolean {
  return (cut & CUT_MISSING_LEFT) !== 0;
}

/** The highest bin in a cell. */
export function edge({ gridOrigins, gridScales }: Histogram, lane: number, cell: number): number {
  return Math.max(0, gridOrigins[lane] + (((cell << GRID_BITS) / gridScales[lane]) | 0));
}

/** Whether a lane's cells are single bins. */
export function isExact({ gridScales }: Histogram, lane: number): boolean {
  return gridScales[lane] === 1 << GRID_BITS;
}

/** Adds a lane's cells from `first` up to but excluding `end` to `sums`, four for each plane. */
export function addCells(
  histogram: Histogram,
  lane: number,
  first: number,
  end: number,
  sums: Float64Array,
): void {
  const { cells, planeLength } = histogram;
  for (let sum = 0; sum < sums.length; sum++) {
    const at = (sum >> 2) * planeLength + 4 * lane + (sum & 3);
    let total = sums[sum];
    for (let cell = first; cell < end; cell++) total += cells[at + 4 * LANES * cell];
    sums[sum] = total;
  }
}

/** Draws for each lane one of the cuts that lie within its range. */
export function drawCuts(
  { laneCount, gridRanges, gridScales, drawnCuts }: Histogram,
  random: Random,
): void {
  for (let lane = 0; lane < laneCount; lane++) {
    const last = Math.ceil((gridRanges[lane] * gridScales[lane]) / (1 << GRID_BITS));
    // A column with one value can still part its missing rows from the rest.
    drawnCuts[lane] = last > 1 ? 1 + random.integer(last - 1) : 0;
  }
}

/** Does the scan kernel's job for a criterion of the caller's own. */
export class CustomScan {
  private readonly gain: (left: Float64Array, total: Float64Array) => number;
  private readonly limits: Float32Array;
  private readonly left: Float64Array;
  private readonly total: Float64Array;

  constructor(gain: CustomScan["gain"], limits: Float32Array, planeCount: number) {
    this.gain = gain;
    this.limits = limits;
    this.left = new Float64Array(4 * planeCount);
    this.total = new Float64Array(4 * planeCount);
  }

  /** Takes the node's sums from a histogram of all its rows. */
  startNode(histogram: Histogram): void {
    addCells(histogram, 0, 0, histogram.lastCell + 1, this.total.fill(0));
  }

  scan(histogram: Histogram, cellZeroMoves: boolean): void {
    const { cells, cuts, laneCount } = histogram;
    for (let lane = 0; lane < laneCount; lane++) {
      cuts[lane] = 0;
      this.scanLane(histogram, lane, 0);
      if (cellZeroMoves && cells[4 * lane + 2] + cells[4 * lane + 3] > 0)
        this.scanLane(histogram, lane, 1);
    }
  }

  private scanLane(histogram: Histogram, lane: number, first: number): void {
    const { left, total, limits } = this;
    const { cuts, gains, lastCell } = histogram;
    left.fill(0);
    for (let cell = first; cell <= lastCell; cell++) {
      const rowsBefore = left[2] + left[3];
      addCells(histogram, lane, cell, cell + 1, left);
      if (left[2] + left[3] === rowsBefore || left[2] < limits[2] || left[3] < limits[3]) continue;
      if (total[2] - left[2] < limits[2] || total[3] - left[3] < limits[3]) return;
      const gain = this.gain(left, total);
      if (!(gain > 0)) continue;
      const best = cuts[lane];
      gains[lane] = gain;
      const cut =
        (cuts[lane] & GAIN_MASK) | (first === 0 ? CUT_MISSING_LEFT : 0) | (MOST_CELLS - 1 - cell);
      cuts[lane] = Math.max(best, cut);
    }
  }
}
