import { type Histogram, kernels, registers } from "@causal/kernels";
import { cutCell, GAIN_MASK } from "./cuts.js";
import { LEVEL_SET_WORDS } from "./tree.js";

const { orderLevels } = kernels;
/** Levels are ordered and scanned for this many columns at a time. */
const ORDERED_LANES = 4;

/** The best split of a category's levels is a cut in their order by mean response (Fisher 1958). */
export class LevelSearch {
  /** After `choose`: the sets of bins that go left, and that the node has. */
  readonly left: Int32Array;
  readonly seen: Int32Array = new Int32Array(LEVEL_SET_WORDS);
  private readonly levels: Uint8Array = registers().levels;
  private readonly spare: Histogram;
  private readonly scanOrdered: (ordered: Histogram) => void;

  constructor(left: Int32Array, spare: Histogram, scanOrdered: (ordered: Histogram) => void) {
    this.left = left;
    this.spare = spare;
    this.scanOrdered = scanOrdered;
  }

  /** Some lanes' occupied cells in order. They last until the spare histogram is next used. */
  order({ address }: Histogram, firstLane: number, lanes: number): Histogram {
    orderLevels(address, firstLane, lanes, this.spare.address);
    return this.spare;
  }

  /**
   * Finds each lane's best cut. Choosing the order gains about 2/π of a degree of freedom per level
   * from noise alone, which is taken off so that a column with many levels does not crowd out the others.
   */
  scan(histogram: Histogram, noiseGain: number): void {
    const { cuts, gains, laneCount } = histogram;
    const chancePerLevel = (2 / Math.PI) * noiseGain;
    for (let first = 0; first < laneCount; first += ORDERED_LANES) {
      const lanes = Math.min(ORDERED_LANES, laneCount - first);
      const ordered = this.order(histogram, first, lanes);
      this.scanOrdered(ordered);
      for (let lane = first; lane < first + lanes; lane++) {
        const levels = ordered.gridRanges[lane - first];
        cuts[lane] = ordered.cuts[lane - first];
        const cut = cuts[lane] & ~GAIN_MASK;
        if (levels <= 2 || cut === cuts[lane]) continue;
        gains[lane] = Math.max(gains[lane] - (levels - 2) * chancePerLevel, gains[lane] / levels);
        cuts[lane] = (cuts[lane] & GAIN_MASK) | cut;
      }
    }
  }

  /** Turns a lane's best cut into the sets of levels. */
  choose(histogram: Histogram, lane: number): void {
    const { left, seen } = this;
    const lastLeft = cutCell(histogram.cuts[lane]);
    const count = this.order(histogram, lane, 1).gridRanges[0];
    for (let word = 0; word < LEVEL_SET_WORDS; word++) left[word] = seen[word] = 0;
    for (let cell = 0; cell < count; cell++) {
      const level = this.levels[cell];
      seen[level >> 5] |= 1 << level;
      if (cell <= lastLeft) left[level >> 5] |= 1 << level;
    }
  }
}
