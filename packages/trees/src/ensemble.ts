import { sharedArray } from "@causal/core/runtime";
import { isWellFormed, splitAt, type Tree } from "./tree.js";

/** Many trees in a few flat arrays, which threads can share and a file can hold. */
export interface Ensemble {
  /** Floats per leaf. */
  readonly width: number;
  readonly nodes: Int32Array;
  readonly leaves: Float32Array;
  /** Where each tree's part of `nodes` begins, and after them where the last ends. */
  readonly nodeStarts: Uint32Array;
  readonly leafStarts: Uint32Array;
}

export function treeCount(ensemble: Ensemble): number {
  return ensemble.nodeStarts.length - 1;
}

/** A view of one tree. */
export function treeAt({ nodes, leaves, nodeStarts, leafStarts }: Ensemble, index: number): Tree {
  return {
    nodes: nodes.subarray(nodeStarts[index], nodeStarts[index + 1]),
    leaves: leaves.subarray(leafStarts[index], leafStarts[index + 1]),
  };
}

export function packTrees(trees: readonly Tree[], width: number): Ensemble {
  const nodeStarts = new Uint32Array(trees.length + 1);
  const leafStarts = new Uint32Array(trees.length + 1);
  for (const [index, tree] of trees.entries()) {
    nodeStarts[index + 1] = nodeStarts[index] + tree.nodes.length;
    leafStarts[index + 1] = leafStarts[index] + tree.leaves.length;
  }
  const nodes = sharedArray(Int32Array, nodeStarts[trees.length]);
  const leaves = sharedArray(Float32Array, leafStarts[trees.length]);
  for (const [index, tree] of trees.entries()) {
    nodes.set(tree.nodes, nodeStarts[index]);
    leaves.set(tree.leaves, leafStarts[index]);
  }
  return { width, nodes, leaves, nodeStarts, leafStarts };
}

/** Whether an ensemble from outside, such as from a file, is safe to send rows through. */
export function isValidEnsemble(ensemble: Ensemble, columnCount: number): boolean {
  const count = treeCount(ensemble);
  if (count < 1 || ensemble.leafStarts.length !== count + 1) return false;
  const tiles = (starts: Uint32Array, length: number): boolean =>
    starts[count] === length && starts.every((start, at) => at === 0 || start > starts[at - 1]);
  if (!tiles(ensemble.nodeStarts, ensemble.nodes.length)) return false;
  if (!tiles(ensemble.leafStarts, ensemble.leaves.length)) return false;
  for (let index = 0; index < count; index++) {
    const { nodes, leaves } = treeAt(ensemble, index);
    if (!isWellFormed(nodes, Math.floor(leaves.length / ensemble.width), columnCount)) return false;
  }
  return true;
}

/** For each depth from the root down, how many splits use each column. */
export function countSplits(ensemble: Ensemble, columnCount: number, depths: number): Int32Array[] {
  const counts = Array.from({ length: depths }, () => new Int32Array(columnCount));
  const visit = (nodes: Int32Array, node: number, depth: number): void => {
    const split = depth < depths && splitAt(nodes, node);
    if (!split) return;
    counts[depth][split.column]++;
    visit(nodes, split.left, depth + 1);
    visit(nodes, split.right, depth + 1);
  };
  for (let index = 0; index < treeCount(ensemble); index++) {
    visit(treeAt(ensemble, index).nodes, 0, 0);
  }
  return counts;
}

export const MOST_CLASSES = 257;
