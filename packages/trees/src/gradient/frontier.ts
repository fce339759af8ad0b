import { type Address, kernels, registers } from "@causal/kernels";
import type { BinMatrix } from "../binning.js";
import { TOTAL } from "../labels.js";
import type { Choice } from "../split-finder.js";
import { sendUnseen, type Tree, testColumn } from "../tree.js";
import { TreeWriter } from "../tree-writer.js";
import type { HistogramPool } from "./histogram-pool.js";
import type { GradientSettings } from "./settings.js";

const { markLeaf, partition } = kernels;
/** A ridge of this share of a node's weight outweighs the rounding in its histograms. */
const LEAST_RIDGE = 1e-5;

/** A node without children, so far. */
export interface OpenNode {
  readonly index: number;
  readonly depth: number;
  /** Its part of the list of rows. */
  readonly start: number;
  readonly count: number;
  /** The sums of its labels' first two floats. */
  readonly sum: number;
  readonly weight: number;
  /** Where the pool keeps its histograms. */
  readonly slot: number;
}

/** Called for a node while the histograms and the totals are its own. */
export type Examine = (node: OpenNode) => void;

export interface FrontierBuffers {
  readonly byColumn: Uint16Array;
  /** Two halves: a split moves its rows to the same place in the other half. */
  readonly rows: Uint32Array;
  readonly leftLevels: Int32Array;
  readonly leafOf: Uint32Array;
}

/** The tree being grown. An order of growth decides which of its open nodes to split, and how. */
export class Frontier {
  /** For each column, the gains of its splits in the present tree. */
  readonly gains: Float64Array;
  private readonly writer = new TreeWriter(1);
  private readonly totals: Float32Array = registers().totals;
  private readonly sums = new Float64Array(2);
  private readonly pool: HistogramPool;
  private readonly buffers: FrontierBuffers;
  private readonly rowCount: number;
  private readonly ridge: number;
  private readonly leastInChild: number;
  private readonly carriesOver: boolean;
  private slotCount = 0;
  /** The slot of each of the last tree's leaves. */
  private leafSlots: number[] = [];
  /** The labels' squares per unit of weight, taken to be alike in all nodes. */
  private noise = 0;

  constructor(
    matrix: BinMatrix,
    pool: HistogramPool,
    buffers: FrontierBuffers,
    { ridge, leastInChild, carriesOver = false }: GradientSettings,
  ) {
    this.gains = new Float64Array(matrix.columnCount);
    this.pool = pool;
    this.buffers = buffers;
    this.rowCount = matrix.rowCount;
    this.ridge = ridge;
    this.carriesOver = carriesOver;
    this.leastInChild = leastInChild;
  }

  /** Starts a tree on the first `count` rows of the list, or with `steps` from the last tree's leaves. */
  plant(count: number, noise: number, steps: Float32Array | undefined, examine: Examine): OpenNode {
    const { pool, sums } = this;
    this.noise = noise;
    this.slotCount = 1;
    this.gains.fill(0);
    if (steps) pool.combine(this.leafSlots, steps, sums);
    else pool.fill(this.address(0), count, true, sums);
    pool.keep(0);
    const root = { index: 0, depth: 0, start: 0, count, sum: sums[0], weight: sums[1], slot: 0 };
    this.show(root, examine);
    return root;
  }

  address(position: number): Address {
    return this.buffers.rows.byteOffset + 4 * position;
  }

  /**
   * Splits a node, and returns its children, or nothing if one would be too small. They are
   * examined if anyone asks, and otherwise can only become leaves.
   */
  split(node: OpenNode, choice: Choice, examine?: Examine): [OpenNode, OpenNode] | undefined {
    const { pool, sums, rowCount } = this;
    const { byColumn, leftLevels } = this.buffers;
    const { count, start } = node;
    const column = testColumn(choice.test);
    const moved = start < rowCount ? start + rowCount : start - rowCount;
    if (choice.levels) leftLevels.set(choice.levels.left);
    // The kernel finds a column by its place in a row, which is undone here.
    const bins = byColumn.byteOffset + 2 * column * (rowCount - 1);
    const [from, to] = [this.address(start), this.address(moved)];
    const left = partition(bins, 2, from, count, to, choice.test, leftLevels.byteOffset);
    const fewer = Math.min(left, count - left);
    if (fewer < this.leastInChild) return undefined;

    const leftIsLarger = 2 * left >= count;
    const seen = choice.levels?.seen ?? leftLevels;
    const test = sendUnseen(choice.test, choice.missingSeen, leftLevels, seen, leftIsLarger);
    const child = this.writer.addSplit(node.index, test, leftLevels);
    const smallerStart = leftIsLarger ? moved + left : moved;
    const goesOn = examine !== undefined && count - fewer >= 2 * this.leastInChild;
    const whole = goesOn || this.carriesOver;
    pool.fill(this.address(smallerStart), fewer, whole, sums);
    const smaller = {
      index: child + Number(leftIsLarger),
      depth: node.depth + 1,
      start: smallerStart,
      count: fewer,
      sum: sums[0],
      weight: sums[1],
      slot: whole ? this.slotCount++ : 0,
    };
    const larger = {
      index: child + Number(!leftIsLarger),
      depth: node.depth + 1,
      start: leftIsLarger ? moved : moved + left,
      count: count - fewer,
      sum: node.sum - sums[0],
      weight: Math.max(0, node.weight - sums[1]),
      slot: node.slot,
    };
    if (goesOn) this.show(smaller, examine);
    if (whole) pool.takeSibling(node.slot, smaller.slot);
    if (goesOn) this.show(larger, examine);
    return [smaller, larger];
  }

  /** Examines again a node that was examined before. */
  revisit(node: OpenNode, examine: Examine): void {
    this.pool.restore(node.slot);
    this.show(node, examine);
  }

  canSplit({ count }: OpenNode): boolean {
    return count >= 2 * this.leastInChild;
  }

  /** By how much a split's gain is overstated, because the scan gives the parent two ridges. */
  overstatement(node: OpenNode): number {
    const ridge = this.ridgeOf(node);
    return (node.sum ** 2 * ridge) / ((node.weight + ridge) * (node.weight + 2 * ridge));
  }

  /** Ends the tree. A leaf holds its Newton step, and `leafOf` each of its rows' leaf. */
  finish(leaves: readonly OpenNode[]): Tree {
    const { leafOf } = this.buffers;
    for (const node of leaves) {
      const leaf = this.writer.addLeaf(node.index);
      this.writer.leaves[leaf] = node.sum / (node.weight + this.ridge) || 0;
      markLeaf(this.address(node.start), node.count, leaf, leafOf.byteOffset);
    }
    this.leafSlots = leaves.map(({ slot }) => slot);
    return this.writer.finish();
  }

  private ridgeOf({ weight }: OpenNode): number {
    return Math.max(this.ridge, LEAST_RIDGE * weight, 1e-12);
  }

  private show(node: OpenNode, examine: Examine): void {
    if (!this.canSplit(node)) return;
    const { totals } = this;
    const ridge = this.ridgeOf(node);
    totals[TOTAL.sum] = node.sum;
    totals[TOTAL.weight] = node.weight + 2 * ridge;
    totals[TOTAL.firstCount] = node.count;
    totals[TOTAL.secondCount] = totals[TOTAL.twoResponses] = 0;
    totals[TOTAL.squares] = this.noise * node.weight;
    totals[TOTAL.ridge] = ridge;
    examine(node);
  }
}
