import type { Random } from "@causal/core/runtime";
import {
  type Address,
  type Histogram,
  kernels,
  layout,
  type Registers,
  registers,
} from "@causal/kernels";
import type { BinMatrix } from "./binning.js";
import { ColumnDraw } from "./column-draw.js";
import {
  addCells,
  CustomScan,
  cutCell,
  drawCuts,
  edge,
  GAIN_MASK,
  isExact,
  isMissingLeft,
} from "./cuts.js";
import { TOTAL } from "./labels.js";
import { LevelSearch } from "./level-search.js";
import { FINEST_CELLS, NodeHistograms, type SearchBuffers } from "./node-histograms.js";
import {
  ENSEMBLE_RESOLUTION,
  planeCount,
  type Resolution,
  type SplitRule,
  type TreeStrategy,
} from "./strategy.js";
import { categoryTest, numericTest, sendUnseen } from "./tree.js";

const { scanCuts } = kernels;
const { CUT_BITS } = layout;
/** From this share of the columns on, covering them all beats picking out the drawn ones. */
const DENSE_SHARE = 0.5;
/** Lets a child of exactly the least share pass in single precision. */
const SHARE_ROUNDING = 2e-7;

/** A split that has been chosen and not yet made. */
export interface Choice {
  readonly test: number;
  readonly gain: number;
  readonly missingSeen: boolean;
  /** For a category, the sets of bins that go left and that the node has. */
  readonly levels?: { readonly left: Int32Array; readonly seen: Int32Array };
}

/** Finds the best split of a node's rows. */
export class SplitFinder {
  /** The split that was found, and for a category the set of bins that go left. */
  test = 0;
  private isCategory = false;
  readonly leftLevels: Int32Array;
  readonly histograms: NodeHistograms;
  private readonly levels: LevelSearch;
  private readonly below: Float64Array;
  private readonly custom: CustomScan | undefined;
  private readonly inherits: boolean;
  private readonly retries: boolean;
  private readonly randomCuts: boolean;
  private readonly registers: Registers = registers();
  private readonly draw: ColumnDraw;
  private readonly dense: boolean;
  private readonly rule: SplitRule;
  private readonly resolution: Resolution;

  // The best lane so far. `score` is its gain's bits, with a random tie-break in place of the cut.
  private score = 0;
  private best: Histogram;
  private lane = 0;
  private missingSeen = false;

  constructor(
    matrix: BinMatrix,
    strategy: Omit<TreeStrategy, "relabel" | "leaf">,
    buffers: SearchBuffers,
  ) {
    const { columnCount } = matrix;
    const { rule } = strategy;
    const planes = planeCount(strategy);
    this.histograms = new NodeHistograms(matrix, planes, buffers);
    this.retries = strategy.exactColumns ?? false;
    this.randomCuts = strategy.randomCuts ?? false;
    this.draw = new ColumnDraw(columnCount, strategy.meanColumns, this.retries);
    this.dense = (strategy.meanColumns ?? columnCount) >= DENSE_SHARE * columnCount;
    this.rule = rule;
    this.custom = rule.gain && new CustomScan(rule.gain.bind(rule), this.registers.limits, planes);
    this.inherits = this.dense && planes === 1 && !this.custom && !this.randomCuts;
    this.below = new Float64Array(4 * planes);
    this.resolution = strategy.resolution ?? ENSEMBLE_RESOLUTION;
    this.leftLevels = buffers.leftLevels;
    this.best = this.histograms.spare;
    this.levels = new LevelSearch(this.leftLevels, this.best, (ordered) =>
      this.scan(ordered, false),
    );
    this.histograms.cover(this.draw.drawn);
  }

  /**
   * For the larger child of the node just split: tries to do without relabelling, by taking its
   * sibling's rows out of the parent's histograms.
   */
  inherit(siblingRows: Address, siblingCount: number, count: number): boolean {
    const { inheritShare } = this.resolution;
    if (this.registers.totals[TOTAL.twoResponses] > 0) return false;
    return this.inherits && this.histograms.shed(siblingRows, siblingCount, count, inheritShare);
  }

  /**
   * Returns whether any split is allowed and gains something. It uses up the node's labels, unless
   * the histograms are `inherited`: already the node's own, for every column.
   */
  find(rows: Address, count: number, inherited: boolean, random: Random): boolean {
    if (!this.setLimits()) return false;
    this.draw.next(random);
    const found =
      this.search(rows, count, !inherited, random) ||
      (this.retries && this.draw.takeRest() && this.search(rows, count, !this.dense, random));
    if (!found) return false;
    if (this.isCategory) this.chooseLevels();
    else this.chooseThreshold(rows, count);
    return true;
  }

  /** The position in the binning of the column that the split uses. */
  get column(): number {
    return this.best.columns[this.lane];
  }

  /** By how much the split raises Σ s² / g, or the rule's own gain. */
  get gain(): number {
    return this.best.gains[this.lane] * (this.custom ? 1 : this.registers.totals[TOTAL.weight]);
  }

  /** Finds the best of the drawn columns. */
  private search(rows: Address, count: number, build: boolean, random: Random): boolean {
    const { histograms } = this;
    const { numeric, categories } = histograms;
    if (build && !this.dense) histograms.cover(this.draw.drawn);
    if (build) histograms.build(rows, count, this.resolution.cells(count, this.draw.columnCount));
    this.custom?.startNode(
      histograms.numericInUse > 0 ? numeric[0] : this.levels.order(categories[0], 0, 1),
    );

    const salt = random.bits() | 1;
    this.score = ~GAIN_MASK;
    for (let index = 0; index < histograms.numericInUse; index++) {
      if (this.randomCuts) drawCuts(numeric[index], random);
      this.scan(numeric[index], true);
      this.keepBest(numeric[index], salt);
    }
    const numericScore = this.score;
    for (let index = 0; index < histograms.categoriesInUse; index++) {
      this.levels.scan(categories[index], this.noiseGain());
      this.keepBest(categories[index], salt);
    }
    this.isCategory = this.score !== numericScore;
    return this.score !== ~GAIN_MASK;
  }

  /** `numeric` is false for ordered levels and for windows, whose cell 0 stays on the left. */
  private scan(histogram: Histogram, numeric: boolean): void {
    if (this.custom) this.custom.scan(histogram, numeric);
    else scanCuts(histogram.address, +numeric, +(numeric && this.randomCuts));
  }

  /** Sends what the node's rows did not have, missing values or levels, to the larger child. */
  sendUnseen(left: boolean): void {
    this.test = sendUnseen(this.test, this.missingSeen, this.leftLevels, this.levels.seen, left);
  }

  /** A copy of the split that was found, for a node that waits its turn. */
  keep(): Choice {
    const { test, missingSeen, gain } = this;
    if (!this.isCategory) return { test, missingSeen, gain };
    const levels = { left: this.leftLevels.slice(), seen: this.levels.seen.slice() };
    return { test, missingSeen, gain, levels };
  }

  /** Tells the scan what a child must have, and returns whether two children can. */
  setLimits(): boolean {
    const { totals, limits } = this.registers;
    const { countsBoth, leastInChild, leastShare, penalty } = this.rule;
    const first = totals[TOTAL.firstCount];
    const second = totals[TOTAL.secondCount];
    const leastFirst = countsBoth
      ? leastInChild
      : Math.max(leastInChild, Math.ceil(leastShare * first));
    const leastSecond = countsBoth ? leastInChild : 0;
    limits[0] = penalty;
    limits[2] = leastFirst;
    limits[3] = leastSecond;
    if (countsBoth) {
      // With a share p of the rows in the first count, each of them adds (1 - p)² to the
      // variation, and each of the others p².
      limits[1] = leastShare - SHARE_ROUNDING;
      limits[4] = second / (first * (first + second));
      limits[5] = first / (second * (first + second));
    }
    return first >= 2 * leastFirst && second >= 2 * leastSecond;
  }

  /** The gain that one degree of freedom gets from noise alone, in the units of the scan. */
  private noiseGain(): number {
    const { totals } = this.registers;
    if (this.custom) return this.rule.noiseGain?.() ?? 0;
    return totals[TOTAL.squares] / (totals[TOTAL.weight] * totals[TOTAL.weight]);
  }

  private keepBest(histogram: Histogram, salt: number): void {
    const { columns, cuts, laneCount } = histogram;
    const { drawn } = this.draw;
    let { score } = this;
    let best = -1;
    for (let lane = 0; lane < laneCount; lane++) {
      const column = columns[lane];
      const tieBreak = Math.imul(column ^ (salt >> 1), salt) >>> (32 - CUT_BITS);
      const own = ((cuts[lane] & GAIN_MASK) | tieBreak) & -((drawn[column >> 5] >> column) & 1);
      // Both are below 2^31, so the difference's sign is a mask, and nothing is left to predict.
      const better = (score - own) >> 31;
      score ^= (score ^ own) & better;
      best ^= (best ^ lane) & better;
    }
    if (best < 0) return;
    this.score = score;
    this.best = histogram;
    this.lane = best;
  }

  private chooseLevels(): void {
    this.levels.choose(this.best, this.lane);
    this.test = categoryTest(this.column);
  }

  private chooseThreshold(rows: Address, count: number): void {
    const { best, lane } = this;
    const cell = cutCell(best.cuts[lane]);
    const missingLeft = isMissingLeft(best.cuts[lane]);
    const clear = best.gains[lane] >= this.resolution.refineAbove * this.noiseGain();
    // Cell 0 alone on the left parts the missing values from all others.
    let threshold = cell === 0 ? 0 : edge(best, lane, cell);
    if (cell > 0 && clear && !this.randomCuts) threshold = this.refine(rows, count, missingLeft);
    this.missingSeen = best.cells[4 * lane + 2] > 0 || best.cells[4 * lane + 3] > 0;
    this.test = numericTest(best.columns[lane], threshold, missingLeft);
  }

  /** Searches again among only the rows in the two cells beside the cut, until cells are bins. */
  private refine(rows: Address, count: number, missingLeft: boolean): number {
    const { below, histograms } = this;
    const { spare } = histograms;
    const column = this.best.columns[this.lane];
    let { best: histogram, lane } = this;
    let cell = cutCell(histogram.cuts[lane]);
    let threshold = edge(histogram, lane, cell);
    for (let kept = count; cell > 0 && !isExact(histogram, lane); histogram = spare, lane = 0) {
      const isFirst = histogram !== spare;
      addCells(histogram, lane, isFirst && !missingLeft ? 1 : 0, cell, below.fill(0));
      const low = edge(histogram, lane, cell - 1);
      kept = histograms.zoom(
        column,
        isFirst ? rows : 0,
        kept,
        low,
        edge(histogram, lane, cell + 1),
      );
      for (let sum = 0; sum < below.length; sum++) {
        spare.cells[(sum >> 2) * spare.planeLength + (sum & 3)] = below[sum];
      }
      this.scan(spare, false);
      if (kept === 0 || spare.cuts[0] < (this.score & GAIN_MASK)) break;
      cell = cutCell(spare.cuts[0]);
      threshold = edge(spare, 0, cell);
      // With so few rows, each already had a cell of its own or nearly so.
      if (4 * kept < FINEST_CELLS) break;
    }
    return threshold;
  }
}
