import type { Address } from "@causal/kernels";
import type { Node } from "./model.js";

/** A tree while its chain runs. */
export class LiveTree {
  readonly root: Node;
  /** Its list of the rows' labels. */
  list: Address;
  /** By label. Counts and weights last, and sums hold only during a visit. */
  readonly statistics: Float64Array;
  /** By label, then the leaf's values. */
  readonly values: Float64Array;
  // These follow from the root. A twig is a split into two leaves.
  leaves: Node[] = [];
  splits: Node[] = [];
  twigs: Node[] = [];
  labelBits = 0;

  constructor(root: Node, list: Address, statistics: Float64Array, values: Float64Array) {
    this.root = root;
    this.list = list;
    this.statistics = statistics;
    this.values = values;
    this.survey();
  }

  /** Call after the tree's shape has changed. */
  survey(): void {
    this.leaves = [];
    this.splits = [];
    this.twigs = [];
    this.labelBits = 0;
    this.note(this.root);
  }

  /** The lowest label that no leaf has. */
  freeLabel(): number {
    return 31 - Math.clz32(~this.labelBits & (this.labelBits + 1));
  }

  private note(node: Node): void {
    const { left, right } = node;
    if (!left || !right) {
      this.leaves.push(node);
      this.labelBits |= 1 << node.label;
      return;
    }
    this.splits.push(node);
    if (!left.rule && !right.rule) this.twigs.push(node);
    this.note(left);
    this.note(right);
  }
}
