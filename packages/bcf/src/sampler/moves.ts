/*
 * Metropolis–Hastings moves on one tree, with its leaves integrated out (Chipman, George and
 * McCulloch 1998). Given its column, a new rule is drawn from its prior, so the two cancel.
 */
import type { Address } from "@causal/kernels";
import { testColumn } from "@causal/trees/engine";
import type { Draws } from "./draws.js";
import type { LeafModel } from "./leaf-model.js";
import type { LiveTree } from "./live-tree.js";
import { type ForestPrior, leafNode, MOST_LEAVES, type Node, type Rule } from "./model.js";
import { drawRule, nudgeRule, ruleChance } from "./rules.js";
import type { Sheet } from "./sheet.js";
import type { ColumnPrior } from "./sparsity.js";

/** The chances of growing and of pruning, for all but a bare root, which always tries to grow. */
const GROW = 0.25;
const PRUNE = 0.25;
/** The chance of a wholly new rule. What is left goes to nudging one. */
const REDRAW = 0.25;

export function splitChance({ base, power }: ForestPrior, depth: number): number {
  return base * (1 + depth) ** -power;
}

export class Moves {
  private readonly sheet: Sheet;
  private readonly model: LeafModel;
  private readonly columns: ColumnPrior;
  private readonly canSplit: boolean;
  private readonly minLeaf: number;
  /** By depth: the prior odds of a twig against a leaf. */
  private readonly twigOdds: Float64Array;
  /** By label: the statistics of the proposed tree. */
  private readonly proposed: Float64Array;

  constructor(
    sheet: Sheet,
    model: LeafModel,
    prior: ForestPrior,
    columns: ColumnPrior,
    minLeaf: number,
  ) {
    this.sheet = sheet;
    this.model = model;
    this.columns = columns;
    this.canSplit = prior.columns.length > 0;
    this.minLeaf = minLeaf;
    this.proposed = new Float64Array(MOST_LEAVES * model.width);
    this.twigOdds = new Float64Array(MOST_LEAVES).map((_, depth) => {
      const chance = splitChance(prior, depth);
      return (chance * (1 - splitChance(prior, depth + 1)) ** 2) / (1 - chance);
    });
  }

  /** Proposes one move. The residuals must be those of everything but this tree. */
  attempt(tree: LiveTree, draws: Draws): void {
    if (!this.canSplit) return;
    const uniform = tree.splits.length === 0 ? 0 : draws.random.uniform();
    if (uniform < GROW) this.grow(tree, draws);
    else if (uniform < GROW + PRUNE) this.prune(tree, draws);
    else this.change(tree, uniform < GROW + PRUNE + REDRAW, draws);
  }

  /** The prior and proposal odds of growing, for a tree of so many leaves into one of so many twigs. */
  private growthOdds(depth: number, leaves: number, twigs: number): number {
    return (this.twigOdds[depth] * (PRUNE / twigs)) / ((leaves === 1 ? 1 : GROW) / leaves);
  }

  private grow(tree: LiveTree, draws: Draws): void {
    const { sheet, proposed } = this;
    const { leaves, twigs } = tree;
    if (leaves.length === MOST_LEAVES) return;
    const node = leaves[draws.random.integer(leaves.length)];
    const rule = this.drawRule(draws);
    const right = tree.freeLabel();
    this.gather(node, tree.statistics, node.label, true);
    sheet.divide(tree.list, sheet.spare, this.model.starts, rule, node.label, right, proposed);
    const gain =
      this.leafEvidence(node.label, proposed) +
      this.leafEvidence(right, proposed) -
      this.evidence(node, tree.statistics);
    const wasTwig = twigs.some((twig) => twig.left === node || twig.right === node);
    const odds = this.growthOdds(node.depth, leaves.length, twigs.length + Number(!wasTwig));
    if (!accepts(gain, odds * this.columnOdds(rule), draws)) return;
    this.count(rule, 1);
    node.rule = rule;
    node.left = leafNode(node.label, node.depth + 1);
    node.right = leafNode(right, node.depth + 1);
    this.adopt(tree, node);
    tree.survey();
  }

  private prune(tree: LiveTree, draws: Draws): void {
    const { leaves, twigs, statistics } = tree;
    const node = twigs[draws.random.integer(twigs.length)];
    this.gather(node, statistics, node.label, true);
    const gain = this.leafEvidence(node.label, this.proposed) - this.evidence(node, statistics);
    const rule = node.rule as Rule;
    this.count(rule, -1);
    const odds =
      this.growthOdds(node.depth, leaves.length - 1, twigs.length) * this.columnOdds(rule);
    if (!accepts(gain, 1 / odds, draws)) {
      this.count(rule, 1);
      return;
    }
    this.flatten(node, tree.list);
    node.rule = node.left = node.right = undefined;
    this.adopt(tree, node);
    tree.survey();
  }

  /** Changes the rule of any split, and keeps those below it. */
  private change(tree: LiveTree, redraws: boolean, draws: Draws): void {
    const { sheet, proposed } = this;
    const node = tree.splits[draws.random.integer(tree.splits.length)];
    const old = node.rule as Rule;
    const cuts = sheet.cuts[testColumn(old.test)];
    const rule = redraws ? this.drawRule(draws) : nudgeRule(old, cuts, draws);
    if (!rule) return;
    this.count(old, -1);
    const odds = redraws
      ? this.columnOdds(rule) / this.columnOdds(old)
      : ruleChance(rule, cuts) / ruleChance(old, cuts);
    this.gather(node, tree.statistics, node.label, true);
    // Dividing takes the rows of both children's labels, so only what is below them is merged.
    const list = this.flatten(node.right as Node, this.flatten(node.left as Node, tree.list));
    node.rule = rule;
    sheet.descend(list, sheet.spare, this.model.starts, node, proposed);
    const gain = this.evidence(node, proposed) - this.evidence(node, tree.statistics);
    if (accepts(gain, odds, draws)) this.adopt(tree, node);
    else node.rule = old;
    this.count(node.rule, 1);
  }

  private count({ test }: Rule, change: number): void {
    this.columns.count(testColumn(test), change);
  }

  private columnOdds({ test }: Rule): number {
    return this.columns.odds(testColumn(test));
  }

  private drawRule(draws: Draws): Rule {
    const column = this.columns.propose(draws);
    return drawRule(column, this.sheet.cuts[column], draws);
  }

  /** Gives all a node's rows its own label, and returns the list in which that holds. */
  private flatten({ left, right }: Node, list: Address): Address {
    if (!left || !right) return list;
    const { sheet } = this;
    sheet.merge(
      this.flatten(right, this.flatten(left, list)),
      sheet.spare,
      left.label,
      right.label,
    );
    return sheet.spare;
  }

  /** Totals the statistics of a node's leaves under one label of the proposal. */
  private gather(node: Node, statistics: Float64Array, label: number, isFirst: boolean): void {
    const { proposed } = this;
    const { width } = this.model;
    if (node.left && node.right) {
      this.gather(node.left, statistics, label, isFirst);
      this.gather(node.right, statistics, label, false);
      return;
    }
    for (let at = 0; at < width; at++) {
      const before = isFirst ? 0 : proposed[label * width + at];
      proposed[label * width + at] = before + statistics[node.label * width + at];
    }
  }

  private evidence({ left, right, label }: Node, statistics: Float64Array): number {
    if (!left || !right) return this.leafEvidence(label, statistics);
    return this.evidence(left, statistics) + this.evidence(right, statistics);
  }

  private leafEvidence(label: number, statistics: Float64Array): number {
    const { model } = this;
    const at = label * model.width;
    if (model.rowCount(statistics, at) < this.minLeaf) return Number.NEGATIVE_INFINITY;
    return model.logEvidence(statistics, at);
  }

  /** Makes the proposed labels and the statistics of a node's leaves the tree's own. */
  private adopt(tree: LiveTree, node: Node): void {
    const { list } = tree;
    tree.list = this.sheet.spare;
    this.sheet.spare = list;
    this.copyLeaves(node, tree.statistics);
  }

  private copyLeaves({ left, right, label }: Node, statistics: Float64Array): void {
    const { width } = this.model;
    if (left && right) {
      this.copyLeaves(left, statistics);
      this.copyLeaves(right, statistics);
      return;
    }
    for (let at = label * width; at < (label + 1) * width; at++) statistics[at] = this.proposed[at];
  }
}

function accepts(logEvidenceRatio: number, odds: number, { random }: Draws): boolean {
  return random.uniform() < odds * Math.exp(logEvidenceRatio);
}
