import { isCategoryTest, LEAF, LEVEL_SET_WORDS, type Tree } from "./tree.js";

/** Collects one tree after another, node by node and in any order. The root is node 0. */
export class TreeWriter {
  /** Replaced as it grows, so read it after `addLeaf`. */
  leaves = new Float32Array(1024);
  private nodes = new Int32Array(1024);
  private nodeCount = 1;
  private leafCount = 0;
  private readonly width: number;

  constructor(leafWidth: number) {
    this.width = leafWidth;
  }

  /** Returns the index of the left child. `leftLevels` is read for a category alone. */
  addSplit(index: number, test: number, leftLevels: Int32Array): number {
    const child = this.nodeCount;
    if (2 * (child + 2) + LEVEL_SET_WORDS > this.nodes.length) this.nodes = doubled(this.nodes);
    this.nodes[2 * index] = test;
    this.nodes[2 * index + 1] = child;
    this.nodeCount += 2;
    if (isCategoryTest(test)) {
      this.nodes.set(leftLevels, 2 * this.nodeCount);
      this.nodeCount += LEVEL_SET_WORDS / 2;
    }
    return child;
  }

  /** Returns where in `leaves` its floats go. */
  addLeaf(index: number): number {
    const at = this.leafCount * this.width;
    while (at + this.width > this.leaves.length) this.leaves = doubled(this.leaves);
    this.nodes[2 * index] = LEAF;
    this.nodes[2 * index + 1] = this.leafCount++;
    return at;
  }

  finish(): Tree {
    const nodes = this.nodes.slice(0, 2 * this.nodeCount);
    const leaves = this.leaves.slice(0, this.leafCount * this.width);
    this.nodeCount = 1;
    this.leafCount = 0;
    return { nodes, leaves };
  }
}

export function doubled<Values extends Int32Array | Float32Array>(values: Values): Values {
  const larger = new (values.constructor as new (length: number) => Values)(2 * values.length);
  larger.set(values);
  return larger;
}
