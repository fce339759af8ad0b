import type { Random } from "@causal/core/runtime";
import { isReserved, kernels, reserve, type Workspace } from "@causal/kernels";
import type { BinMatrix } from "../binning.js";
import { checkFits } from "../grower.js";
import { histogramsBytes } from "../node-histograms.js";
import { SizeRule } from "../size-rule.js";
import { SplitFinder } from "../split-finder.js";
import { ENSEMBLE_RESOLUTION, type Resolution } from "../strategy.js";
import { type ColumnRanges, transpose } from "../transpose.js";
import { LEVEL_SET_WORDS, type Tree } from "../tree.js";
import { bestFirst } from "./best-first.js";
import { byLevel, tallyLength } from "./by-level.js";
import { Frontier } from "./frontier.js";
import { HistogramPool, RUN_ROWS, recordBytes } from "./histogram-pool.js";
import type { Order } from "./order.js";
import type { GradientSettings } from "./settings.js";

const { routeRows, takeRows } = kernels;

/** Later trees have other grids, so only a cut far above the noise is worth refining. */
const RESOLUTION: Resolution = { ...ENSEMBLE_RESOLUTION, refineAbove: 250 };

function plan(matrix: BinMatrix, settings: GradientSettings) {
  const { leaves, depth, leastInChild, rowArrays = 0 } = settings;
  const { rowCount, columnCount, bins } = matrix;
  const leafCount = Math.min(leaves ?? 2 ** depth, Math.ceil(rowCount / leastInChild));
  const bytes = histogramsBytes(matrix, 1);
  return {
    bins: [Uint16Array, bins.length],
    byColumn: [Uint16Array, bins.length],
    records: [Float32Array, ((rowCount + 1) * recordBytes(matrix)) / 4],
    run: [Uint8Array, (RUN_ROWS + 1) * recordBytes(matrix)],
    labelsByRow: [Float32Array, 0],
    rowArrays: [Float64Array, rowArrays * (rowCount + 1)],
    byLeaf: [Float64Array, leafCount],
    listed: [Uint32Array, rowCount],
    draws: [Int32Array, Math.ceil(rowCount / 4)],
    sample: [Uint32Array, rowCount],
    rows: [Uint32Array, 2 * rowCount],
    leafOf: [Uint32Array, rowCount + 1],
    labels: [Float32Array, 4 * rowCount],
    lanes: [Uint16Array, 8 * (rowCount + 1)],
    window: [Uint32Array, rowCount],
    leftLevels: [Int32Array, LEVEL_SET_WORDS],
    histograms: [Uint8Array, bytes],
    slots: [Float32Array, (leafCount * bytes) / 4],
    tally: [Float32Array, tallyLength(columnCount)],
    nodes: [Int32Array, (4 + LEVEL_SET_WORDS) * leafCount],
  } as const;
}

type Space = Workspace<ReturnType<typeof plan>>;

/** The last workspace that some bins were copied to. Every plan gives them the same place. */
const copies = new WeakMap<Uint16Array, { space: Space; ranges: ColumnRanges }>();

/** Early stopping makes a grower every few rounds, which then finds its bins where the last left them. */
function reserveWithBins(matrix: BinMatrix, settings: GradientSettings): [Space, ColumnRanges] {
  const last = copies.get(matrix.bins);
  let ranges = last && isReserved(last.space) ? last.ranges : undefined;
  const space = reserve(plan(matrix, settings));
  if (!ranges) {
    space.bins.set(matrix.bins);
    ranges = transpose({ ...matrix, bins: space.bins }, space.byColumn);
  }
  copies.set(matrix.bins, { space, ranges });
  return [space, ranges];
}

/** Refuses data that a gradient grower could not hold, before any work is spent on it. */
export function checkGradientTrees(matrix: BinMatrix, settings: GradientSettings): void {
  checkFits(plan(matrix, settings), matrix, matrix.rowCount);
}

/**
 * Grows trees whose labels are given by row and do not change with the node, as a loss's gradients
 * are. That frees the order of growth. Like any grower, it holds the thread's kernel workspace.
 */
export class GradientGrower {
  /** Before `grow`, write for each row two floats, `labelStride` apart: −gradient and curvature. */
  readonly labels: Float32Array;
  readonly labelStride: number;
  /** Before `drawRows`, write the rows to draw from here. */
  readonly listed: Uint32Array;
  /** Before `grow`, write or draw the growing rows here, then any others whose leaves are wanted. */
  readonly sample: Uint32Array;
  /** For the caller's own kernels. Arrays by row are followed by a spare row of zeros. */
  readonly rowArrays: readonly Float64Array[];
  readonly byLeaf: Float64Array;
  /** After `grow`, by row: its leaf. */
  readonly leafOf: Uint32Array;
  /** After `grow`, by column: the gains of that tree's splits. */
  readonly gains: Float64Array;
  private readonly space: Space;
  private readonly pool: HistogramPool;
  private readonly frontier: Frontier;
  private readonly order: Order;
  private readonly rowBytes: number;
  private readonly carriesOver: boolean;
  /** The last tree's leaves, where the next root follows from them. */
  private steps: Float32Array | undefined;

  constructor(matrix: BinMatrix, settings: GradientSettings) {
    checkGradientTrees(matrix, settings);
    const { leaves, depth, leastInChild, meanColumns } = settings;
    const [space, ranges] = reserveWithBins(matrix, settings);
    const rule = new SizeRule({ leastToSplit: 2 * leastInChild, leastInChild });
    const strategy = { rule, meanColumns, resolution: RESOLUTION };
    const finder = new SplitFinder(matrix, strategy, {
      ...space,
      listLabels: (count) => this.listLabels(count),
    });
    const pool = new HistogramPool(finder.histograms, matrix, ranges, space);
    this.frontier = new Frontier(matrix, pool, space, settings);
    this.order = leaves
      ? bestFirst(this.frontier, finder, leaves, depth)
      : byLevel(this.frontier, finder, { depth, meanColumns, ...ranges, tally: space.tally });
    this.space = space;
    this.pool = pool;
    this.carriesOver = settings.carriesOver ?? false;
    this.labels = space.records;
    this.labelStride = recordBytes(matrix) / 4;
    this.byLeaf = space.byLeaf;
    this.listed = space.listed;
    this.sample = space.sample;
    const { rowCount } = matrix;
    space.rowArrays.fill(0);
    this.rowArrays = Array.from({ length: settings.rowArrays ?? 0 }, (_, index) =>
      space.rowArrays.subarray(index * (rowCount + 1)).subarray(0, rowCount),
    );
    this.leafOf = space.leafOf.fill(0).subarray(0, rowCount);
    this.gains = this.frontier.gains;
    this.rowBytes = 2 * matrix.columnCount;
  }

  /** Draws the grid that the next trees are grown on. Call it first, and then every few trees. */
  shiftGrid(random: Random): void {
    this.pool.shiftGrid(random);
    this.steps = undefined;
  }

  /**
   * Puts a random share of the first `count` listed rows first in `sample`, and the rest after them.
   * Returns how many came first, or all if none did.
   */
  drawRows(count: number, share: number, random: Random): number {
    const { listed, draws, sample } = this.space;
    for (let word = 0; 4 * word < count; word++) draws[word] = random.bits();
    const highest = Math.round(256 * share) - 1;
    return (
      takeRows(listed.byteOffset, count, draws.byteOffset, highest, sample.byteOffset) || count
    );
  }

  /**
   * Grows a tree whose leaves hold Σ −gradient / (Σ curvature + ridge). `noise` is about
   * Σ gradient² / Σ curvature: what a useless split gains. Turn the leaves, in place, into the steps taken.
   */
  grow(random: Random, growingCount: number, otherCount: number, noise: number): Tree {
    const { space, frontier } = this;
    if (!isReserved(space)) throw new Error("The grower's workspace was taken by other work.");
    space.rows.set(space.sample.subarray(0, growingCount));
    const leaves = this.order(
      (examine) => frontier.plant(growingCount, noise, this.steps, examine),
      random,
    );
    const tree = frontier.finish(leaves);
    if (this.carriesOver) this.steps = tree.leaves;
    if (otherCount === 0) return tree;
    space.nodes.set(tree.nodes);
    routeRows(
      space.bins.byteOffset,
      this.rowBytes,
      space.sample.byteOffset + 4 * growingCount,
      otherCount,
      space.nodes.byteOffset,
      space.rows.byteOffset,
      space.lanes.byteOffset,
      space.leafOf.byteOffset,
    );
    return tree;
  }

  private listLabels(count: number): void {
    const { window, labels, records } = this.space;
    for (let index = 0; index < count; index++) {
      const at = window[index] * this.labelStride;
      labels[4 * index] = records[at];
      labels[4 * index + 1] = records[at + 1];
      labels[4 * index + 2] = 1;
      labels[4 * index + 3] = 0;
    }
  }
}
