import { testColumn } from "@causal/trees/engine";
import type { Draws } from "./draws.js";
import { growFromRoot } from "./grow-from-root.js";
import { LeafModel, STATISTIC } from "./leaf-model.js";
import { LiveTree } from "./live-tree.js";
import {
  differsByGroup,
  type ForestPrior,
  type ForestState,
  MOST_LEAVES,
  type Rule,
  valueCount,
} from "./model.js";
import { Moves } from "./moves.js";
import type { Sheet } from "./sheet.js";
import { ColumnPrior } from "./sparsity.js";

/** A move costs less than taking a tree out of the residuals and putting it back. */
const MOVES_PER_VISIT = 2;

/** One forest of a running chain: Bayesian backfitting (Hastie and Tibshirani 2000). */
export class LiveForest {
  readonly prior: ForestPrior;
  readonly state: ForestState;
  readonly trees: readonly LiveTree[];
  readonly model: LeafModel;
  private readonly sheet: Sheet;
  private readonly moves: Moves;
  private readonly columns: ColumnPrior;
  private readonly minLeaf: number;
  private readonly groupCount: number;
  /** The statistics of all the rows. Their sums are those of the last tree to be taken out. */
  private readonly whole: Float64Array;

  /** Labels the rows of every tree, and takes the forest off the residuals. */
  constructor(sheet: Sheet, prior: ForestPrior, state: ForestState, minLeaf: number) {
    const { counts, starts } = sheet.rows;
    this.sheet = sheet;
    this.prior = prior;
    this.state = state;
    this.minLeaf = minLeaf;
    // A forest that is the same in every group takes all the rows as one.
    const byGroup = differsByGroup(prior);
    const own = Int32Array.from(byGroup ? starts : [0, sheet.length]);
    this.model = new LeafModel(state.coding, valueCount(prior, counts.length), own);
    this.groupCount = own.length - 1;
    this.columns = new ColumnPrior(prior, state.concentration, sheet.rows.cuts.length);
    this.moves = new Moves(sheet, this.model, prior, this.columns, minLeaf);
    this.whole = new Float64Array(this.model.width);
    for (const [group, count] of counts.entries()) {
      const at = byGroup ? STATISTIC.width * group : 0;
      this.whole[at + STATISTIC.count] += count;
      for (let row = starts[group]; row < starts[group] + count; row++) {
        this.whole[at + STATISTIC.weight] += sheet.precision[row];
      }
    }
    const valueLength = MOST_LEAVES * this.model.valueCount;
    this.trees = state.roots.map((root, index) => {
      const values = state.values.subarray(index * valueLength, (index + 1) * valueLength);
      const statistics = new Float64Array(MOST_LEAVES * this.model.width);
      const tree = new LiveTree(root, sheet.newList(), statistics, values);
      statistics.set(this.whole);
      sheet.descend(tree.list, tree.list, own, root, statistics);
      this.add(tree, -1);
      this.countSplits(tree, 1);
      return tree;
    });
  }

  /** Draws each tree anew, by moves or else from its root, and then the forest's own parameters. */
  sweep(noiseVariance: number, fromRoot: boolean, learnsShares: boolean, draws: Draws): void {
    const { prior, state, model, moves, sheet } = this;
    model.refresh(state.leafVariance, noiseVariance);
    this.columns.isSparse = prior.sparse && learnsShares;
    let squares = 0;
    let leafCount = 0;
    for (const tree of this.trees) {
      this.add(tree, 1);
      if (fromRoot) {
        this.countSplits(tree, -1);
        tree.statistics.set(this.whole);
        growFromRoot(tree, { sheet, model, prior, minLeaf: this.minLeaf, draws });
        this.countSplits(tree, 1);
      } else {
        this.sumLeaves(tree);
        for (let move = 0; move < MOVES_PER_VISIT; move++) moves.attempt(tree, draws);
      }
      squares += this.drawLeaves(tree, draws);
      leafCount += tree.leaves.length * model.valueCount;
      this.add(tree, -1);
    }
    if (prior.scaling === "half-cauchy") {
      const median = prior.scale / Math.sqrt(prior.trees);
      state.leafVariance = draws.variance(state.leafVariance, squares, leafCount, median);
    }
    this.columns.drawConcentration(draws);
    state.concentration = this.columns.concentration;
  }

  /** Each row's sum of the trees, before the coding. It lasts until the next call. */
  sumTrees(): Float32Array {
    const { sheet } = this;
    sheet.fit.fill(0);
    for (const tree of this.trees) {
      for (let group = 0; group < this.groupCount; group++) {
        this.setTable(tree, group, 1);
        sheet.add(tree.list, this.model.starts, group, tree.labelBits, true);
      }
    }
    return sheet.fit;
  }

  private countSplits({ splits }: LiveTree, change: number): void {
    for (const { rule } of splits) this.columns.count(testColumn((rule as Rule).test), change);
  }

  /** Adds a multiple of a tree's part in the model to the residuals. */
  private add(tree: LiveTree, sign: number): void {
    const { coding } = this.model;
    for (let group = 0; group < this.groupCount; group++) {
      this.setTable(tree, group, sign * coding[group]);
      const total = this.sheet.add(tree.list, this.model.starts, group, tree.labelBits, false);
      this.whole[STATISTIC.width * group + STATISTIC.sum] = total;
    }
  }

  private setTable({ leaves, values }: LiveTree, group: number, factor: number): void {
    const { valueCount } = this.model;
    const { table } = this.sheet;
    const value = valueCount === 1 ? 0 : group;
    for (let index = 0; index < leaves.length; index++) {
      const { label } = leaves[index];
      table[label] = factor * values[label * valueCount + value];
    }
  }

  /** The first leaf, whose label is 0, gets what the others leave of the total. */
  private sumLeaves({ leaves, list, statistics }: LiveTree): void {
    for (let group = 0; group < this.groupCount; group++) {
      const at = STATISTIC.width * group + STATISTIC.sum;
      let rest = this.whole[at];
      for (let index = 1; index < leaves.length; index++) {
        const { label } = leaves[index];
        const sum = this.sheet.sum(list, this.model.starts, group, label);
        statistics[label * this.model.width + at] = sum;
        rest -= sum;
      }
      statistics[at] = rest;
    }
  }

  /** Returns the sum of the new values' squares. */
  private drawLeaves({ leaves, statistics, values }: LiveTree, draws: Draws): number {
    const { model } = this;
    let squares = 0;
    for (let index = 0; index < leaves.length; index++) {
      const { label } = leaves[index];
      for (let value = 0; value < model.valueCount; value++) {
        const drawn = model.draw(statistics, label * model.width, value, draws);
        values[label * model.valueCount + value] = drawn;
        squares += drawn * drawn;
      }
    }
    return squares;
  }
}
