import type { Random } from "@causal/core/runtime";
import { isReserved, kernels, reserve, type Workspace } from "@causal/kernels";
import type { BinMatrix } from "../binning.js";
import { checkFits } from "../grower.js";
import { histogramsBytes } from "../node-histograms.js";
import { SizeRule } from "../size-rule.js";
import { SplitFinder } from "../split-finder.js";
import { ENSEMBLE_RESOLUTION, type Resolution } from "../strategy.js";
import { transpose } from "../transpose.js";
import { LEVEL_SET_WORDS, type Tree } from "../tree.js";
import { bestFirst } from "./best-first.js";
import { byLevel, tallyLength } from "./by-level.js";
import { Frontier } from "./frontier.js";
import { HistogramPool } from "./histogram-pool.js";
import type { Order } from "./order.js";

const { routeRows } = kernels;

/** Later trees have other grids, so only a cut far above the noise is worth refining. */
const RESOLUTION: Resolution = { ...ENSEMBLE_RESOLUTION, refineAbove: 250 };

export interface GradientSettings {
  /** The most leaves, grown best first. Without it, trees are symmetric and columns all numeric. */
  readonly leaves?: number;
  readonly depth: number;
  /** The fewest rows in a leaf. */
  readonly leastInChild: number;
  /** Added to each leaf's weight. */
  readonly ridge: number;
  /** Each node, or level, tries a Poisson number of columns with this mean. Without it, all. */
  readonly meanColumns?: number;
}

function plan(matrix: BinMatrix, { leaves, depth, leastInChild }: GradientSettings) {
  const { rowCount, columnCount, bins } = matrix;
  const leafCount = Math.min(leaves ?? 2 ** depth, Math.ceil(rowCount / leastInChild));
  const bytes = histogramsBytes(matrix, 1);
  return {
    bins: [Uint16Array, bins.length],
    byColumn: [Uint16Array, bins.length],
    labelsByRow: [Float32Array, 4 * rowCount],
    sample: [Uint32Array, rowCount],
    rows: [Uint32Array, 2 * rowCount],
    leafOf: [Uint32Array, rowCount],
    labels: [Float32Array, 4 * rowCount],
    lanes: [Uint16Array, 16 * rowCount],
    window: [Uint32Array, rowCount],
    leftLevels: [Int32Array, LEVEL_SET_WORDS],
    histograms: [Uint8Array, bytes],
    slots: [Float32Array, (leafCount * bytes) / 4],
    tally: [Float32Array, tallyLength(columnCount)],
    nodes: [Int32Array, (4 + LEVEL_SET_WORDS) * leafCount],
  } as const;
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
  /** Before `grow`, write for each row four floats: minus the gradient, the curvature, 1 and 0. */
  readonly labels: Float32Array;
  /** Before `grow`, write the growing rows here, then any others whose leaves are wanted. */
  readonly sample: Uint32Array;
  /** After `grow`, by row: its leaf. */
  readonly leafOf: Uint32Array;
  /** After `grow`, by column: the gains of that tree's splits. */
  readonly gains: Float64Array;
  private readonly space: Workspace<ReturnType<typeof plan>>;
  private readonly frontier: Frontier;
  private readonly order: Order;
  private readonly rowBytes: number;

  constructor(matrix: BinMatrix, settings: GradientSettings) {
    checkGradientTrees(matrix, settings);
    const { leaves, depth, leastInChild, meanColumns } = settings;
    const space = reserve(plan(matrix, settings));
    space.bins.set(matrix.bins);
    const ranges = transpose({ ...matrix, bins: space.bins }, space.byColumn);
    const rule = new SizeRule({ leastToSplit: 2 * leastInChild, leastInChild });
    const strategy = { rule, meanColumns, resolution: RESOLUTION };
    const finder = new SplitFinder(matrix, strategy, space);
    const pool = new HistogramPool(finder.histograms, matrix, ranges, space);
    this.frontier = new Frontier(matrix, pool, space, settings);
    this.order = leaves
      ? bestFirst(this.frontier, finder, leaves, depth)
      : byLevel(this.frontier, finder, { depth, meanColumns, ...ranges, tally: space.tally });
    this.space = space;
    this.labels = space.labelsByRow;
    this.sample = space.sample;
    this.leafOf = space.leafOf.fill(0);
    this.gains = this.frontier.gains;
    this.rowBytes = 2 * matrix.columnCount;
  }

  /**
   * Grows a tree whose leaves hold Σ −gradient / (Σ curvature + ridge). `noise` is about
   * Σ gradient² / Σ curvature: what a useless split gains.
   */
  grow(random: Random, growingCount: number, otherCount: number, noise: number): Tree {
    const { space, frontier } = this;
    if (!isReserved(space)) throw new Error("The grower's workspace was taken by other work.");
    space.rows.set(space.sample.subarray(0, growingCount));
    const leaves = this.order(
      (examine) => frontier.plant(growingCount, noise, random, examine),
      random,
    );
    const tree = frontier.finish(leaves);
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
}
