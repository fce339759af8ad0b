import { layout, memory } from "./kernels.js";
import type { Address } from "./signatures.js";

export function histogramBytes(cellCount: number, planeCount: number = 1): number {
  return layout.CELLS + planeCount * cellCount * layout.CELL_ROW_BYTES;
}

/** Views of one histogram in the current workspace, as assembly/layout.ts describes it. */
export class Histogram {
  readonly address: Address;
  readonly columns: Uint16Array;
  readonly gridOrigins: Int16Array;
  readonly gridScales: Uint16Array;
  readonly gridRanges: Uint16Array;
  readonly drawnCuts: Uint16Array;
  readonly cuts: Int32Array;
  /** The same words as `cuts`, read as the gains that they nearly are. */
  readonly gains: Float32Array;
  /** Four sums for each cell, by plane, then position, then lane. */
  readonly cells: Float32Array;
  /** How many floats of `cells` each plane takes. */
  readonly planeLength: number;
  private readonly counts: Int32Array;

  constructor(address: Address, cellCount: number, planeCount: number = 1) {
    const { buffer } = memory;
    const { CELLS, LANES, LEVEL_SETS } = layout;
    this.address = address;
    // A spare lane's column is read too, so it must be a real one.
    this.columns = new Uint16Array(buffer, address + layout.COLUMNS, LANES).fill(0);
    this.gridOrigins = new Int16Array(buffer, address + layout.GRID_ORIGINS, LANES);
    this.gridScales = new Uint16Array(buffer, address + layout.GRID_SCALES, LANES);
    this.gridRanges = new Uint16Array(buffer, address + layout.GRID_RANGES, LANES);
    this.drawnCuts = new Uint16Array(buffer, address + layout.DRAWN_CUTS, LANES);
    this.cuts = new Int32Array(buffer, address + layout.CUTS, LANES);
    this.gains = new Float32Array(buffer, address + layout.CUTS, LANES);
    new Uint8Array(buffer, address + LEVEL_SETS, CELLS - LEVEL_SETS).fill(0xff);
    this.planeLength = 4 * LANES * cellCount;
    this.cells = new Float32Array(buffer, address + CELLS, planeCount * this.planeLength);
    this.counts = new Int32Array(buffer, address + layout.LANE_COUNT, 4);
    this.counts.set([0, 0, planeCount, 4 * this.planeLength]);
  }

  get laneCount(): number {
    return this.counts[0];
  }

  set laneCount(count: number) {
    this.counts[0] = count;
  }

  get lastCell(): number {
    return this.counts[1];
  }

  set lastCell(cell: number) {
    this.counts[1] = cell;
  }
}
