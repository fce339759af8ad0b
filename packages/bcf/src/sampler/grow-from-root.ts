/*
 * The warm start of He, Yalov and Hahn (2019). A tree is grown afresh, and each node draws a cut, or
 * none, in proportion to its evidence. This finds the large features of the data in a few sweeps.
 * It does not sample the posterior, so those sweeps are never kept.
 */
import { categoryTest, LEVEL_SET_WORDS } from "@causal/trees/engine";
import type { Draws } from "./draws.js";
import { type LeafModel, STATISTIC } from "./leaf-model.js";
import type { LiveTree } from "./live-tree.js";
import { type ForestPrior, leafNode, MOST_LEAVES, type Node, type Rule } from "./model.js";
import { splitChance } from "./moves.js";
import { numericRule } from "./rules.js";
import type { Sheet } from "./sheet.js";

/** A node looks at this many columns, and about this many cuts in each. */
const COLUMNS = 6;
const CUTS = 16;

export interface Growth {
  readonly sheet: Sheet;
  readonly model: LeafModel;
  readonly prior: ForestPrior;
  readonly minLeaf: number;
  readonly draws: Draws;
}

/** The tree's statistics must hold those of all the rows under label 0. */
export function growFromRoot(tree: LiveTree, growth: Growth): void {
  const { sheet } = growth;
  const { root, list, statistics } = tree;
  sheet.clear(list);
  root.rule = root.left = root.right = undefined;
  const open = [root];
  let leafCount = 1;
  for (let node = open.shift(); node && leafCount < MOST_LEAVES; node = open.shift()) {
    const rule = drawCut(tree, node, growth);
    if (!rule) continue;
    node.rule = rule;
    node.left = leafNode(node.label, node.depth + 1);
    node.right = leafNode(leafCount++, node.depth + 1);
    sheet.descend(list, list, growth.model.starts, node, statistics);
    open.push(node.left, node.right);
  }
  tree.survey();
}

function drawCut(tree: LiveTree, { label, depth }: Node, growth: Growth): Rule | undefined {
  const { sheet, model, prior, minLeaf, draws } = growth;
  const { width } = model;
  const own = tree.statistics.subarray(label * width, (label + 1) * width);
  const rowCount = model.rowCount(own, 0);
  if (rowCount < 2 * minLeaf) return undefined;
  const members = listMembers(sheet.view(tree.list), label, rowCount);
  const rules: (() => Rule)[] = [];
  const evidence: number[] = [];
  const sides = new Float64Array(2 * width);
  for (const column of draws.random.shuffle([...prior.columns]).slice(0, COLUMNS)) {
    const { isCategory, highest } = sheet.rows.cuts[column];
    const cells = sumByBin(growth, members, column, highest);
    const order = Array.from({ length: highest + 1 }, (_, bin) => bin);
    if (isCategory) draws.random.shuffle(order);
    const step = Math.ceil(highest / CUTS);
    const offset = draws.random.integer(step);
    sides.fill(0);
    for (let last = 0; last < highest; last++) {
      for (let at = 0; at < width; at++) sides[at] += cells[order[last] * width + at];
      const left = last % step === offset ? model.rowCount(sides, 0) : 0;
      if (left < minLeaf || rowCount - left < minLeaf) continue;
      for (let at = 0; at < width; at++) sides[width + at] = own[at] - sides[at];
      evidence.push(model.logEvidence(sides, 0) + model.logEvidence(sides, width));
      rules.push(() =>
        isCategory ? levelRule(column, order.slice(0, last + 1)) : numericRule(column, last, true),
      );
    }
  }
  if (rules.length === 0) return undefined;
  const againstSplitting = rules.length * (1 / splitChance(prior, depth) - 1);
  evidence.push(model.logEvidence(own, 0) + Math.log(againstSplitting));
  return rules[draws.chooseByLog(Float64Array.from(evidence))]?.();
}

function listMembers(labels: Uint8Array, label: number, count: number): Uint32Array {
  const members = new Uint32Array(count + 1);
  for (let row = 0, next = 0; row < labels.length; row++) {
    members[next] = row;
    next += Number(labels[row] === label);
  }
  return members.subarray(0, count);
}

/** The statistics of the rows in each bin. */
function sumByBin(
  { sheet, model }: Growth,
  members: Uint32Array,
  column: number,
  highest: number,
): Float64Array {
  const { residual, precision, length } = sheet;
  const { bins } = sheet.rows;
  const { starts, width } = model;
  const cells = new Float64Array((highest + 1) * width);
  for (let index = 0, group = 0; index < members.length; index++) {
    const row = members[index];
    while (row >= starts[group + 1]) group++;
    const at = bins[column * length + row] * width + STATISTIC.width * group;
    cells[at + STATISTIC.count]++;
    cells[at + STATISTIC.weight] += precision[row];
    cells[at + STATISTIC.sum] += residual[row];
  }
  return cells;
}

function levelRule(column: number, left: readonly number[]): Rule {
  const levels = new Int32Array(LEVEL_SET_WORDS);
  for (const bin of left) levels[bin >> 5] |= 1 << bin;
  return { test: categoryTest(column), levels };
}
