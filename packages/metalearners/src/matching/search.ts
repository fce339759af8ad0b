import { COUNT, LEAF_SIZE, type PointTree, SUM, TOTALS, WEIGHT } from "./point-tree.js";
import { SIEVE_POINTS, Sieve } from "./sieve.js";
import { axisCount, MISMATCH, type Space } from "./space.js";

/** Distances within this ratio are tied, so that rounding never chooses between two rows. */
const TIED = 1 + 1e-9;

export interface Matcher {
  readonly space: Space;
  readonly neighbours: number;
  /** One for each arm, control first. They hold the training rows. */
  readonly trees: readonly PointTree[];
}

/** Finds the mean outcome of the rows nearest to a query, in one arm. Use it without awaiting. */
export class NeighbourSearch {
  /** How many points all its queries have been compared with. */
  compared = 0;
  private readonly sieve: Sieve;
  private readonly tree: PointTree;
  private readonly neighbours: number;
  private readonly width: number;
  private readonly numberCount: number;
  private readonly query: Float64Array;
  /** For each axis, the least that it adds to any distance in the range being visited. */
  private readonly gaps: Float64Array;
  /** The points that may still count, nearest first. */
  private readonly points: Uint32Array;
  private readonly distances: Float64Array;
  private found = 0;
  private foundRows = 0;
  /** The distance that takes in enough rows, and any tied with the last. */
  private reach = Number.POSITIVE_INFINITY;

  /** With `totals`, those count in place of the tree's own. */
  constructor({ trees, space, neighbours }: Matcher, arm: number, totals?: Float64Array) {
    const tree = totals ? { ...trees[arm], totals } : trees[arm];
    this.tree = tree;
    this.sieve = new Sieve(trees, arm, space);
    this.neighbours = neighbours;
    this.width = axisCount(space);
    this.numberCount = space.numbers.length;
    this.query = new Float64Array(this.width);
    this.gaps = new Float64Array(this.width);
    this.points = new Uint32Array(tree.axes.length);
    this.distances = new Float64Array(tree.axes.length);
  }

  mean(coordinates: Float64Array, row: number): number {
    const { query, width } = this;
    for (let axis = 0; axis < width; axis++) query[axis] = coordinates[row * width + axis];
    this.sieve.aimAt(query);
    this.found = 0;
    this.foundRows = 0;
    this.reach = Number.POSITIVE_INFINITY;
    this.visit(0, this.tree.axes.length, 0);
    return this.average();
  }

  /** No point in the range is nearer than `least`, which is the sum of the gaps. */
  private visit(start: number, end: number, least: number): void {
    // Until enough rows are found, every point would pass the sieve.
    if (end - start <= (this.foundRows < this.neighbours ? LEAF_SIZE : SIEVE_POINTS)) {
      const count = this.sieve.sift(start, end, this.reach);
      for (let at = 0; at < count; at++) this.measure(this.sieve.list[at]);
      this.compared += end - start;
      return;
    }
    const middle = (start + end) >> 1;
    const axis = this.tree.axes[middle];
    const offset = this.query[axis] - this.tree.coordinates[middle * this.width + axis];
    if (offset < 0) this.visit(start, middle, least);
    else this.visit(middle + 1, end, least);

    const earlier = this.gaps[axis];
    const own = axis < this.numberCount || offset === 0 ? offset * offset : MISMATCH;
    const gap = Math.max(earlier, own);
    const beyond = least + (gap - earlier);
    if (beyond > this.reach) return;
    this.measure(middle);
    this.gaps[axis] = gap;
    if (offset < 0) this.visit(middle + 1, end, beyond);
    else this.visit(start, middle, beyond);
    this.gaps[axis] = earlier;
  }

  private measure(point: number): void {
    const { query, width, numberCount } = this;
    const { coordinates } = this.tree;
    const at = point * width;
    let distance = 0;
    for (let axis = 0; axis < numberCount; axis++) {
      const difference = query[axis] - coordinates[at + axis];
      distance += difference * difference;
    }
    for (let axis = numberCount; axis < width; axis++) {
      if (query[axis] !== coordinates[at + axis]) distance += MISMATCH;
    }
    if (distance <= this.reach) this.admit(point, distance);
  }

  private admit(point: number, distance: number): void {
    const { points, distances, neighbours } = this;
    if (this.rowsAt(point) === 0) return;
    let at = this.found++;
    for (; at > 0 && distances[at - 1] > distance; at--) {
      points[at] = points[at - 1];
      distances[at] = distances[at - 1];
    }
    points[at] = point;
    distances[at] = distance;
    this.foundRows += this.rowsAt(point);
    if (this.foundRows < neighbours) return;

    let last = this.found - 1;
    let nearer = this.foundRows - this.rowsAt(points[last]);
    while (nearer >= neighbours) nearer -= this.rowsAt(points[--last]);
    this.reach = TIED * distances[last];
    while (distances[this.found - 1] > this.reach) {
      this.foundRows -= this.rowsAt(points[--this.found]);
    }
  }

  private rowsAt(point: number): number {
    return this.tree.totals[TOTALS * point + COUNT];
  }

  /** The rows tied for the last place share what is left: the mean over all ways to choose them. */
  private average(): number {
    const { points, distances, found } = this;
    const { totals } = this.tree;
    const tiedFrom = this.reach / TIED / TIED;
    let nearer = 0;
    for (let at = 0; at < found && distances[at] < tiedFrom; at++)
      nearer += this.rowsAt(points[at]);
    const tied = this.foundRows - nearer;
    let sum = 0;
    let weight = 0;
    for (let at = 0; at < found; at++) {
      const share = distances[at] < tiedFrom ? 1 : (this.neighbours - nearer) / tied;
      sum += share * totals[TOTALS * points[at] + SUM];
      weight += share * totals[TOTALS * points[at] + WEIGHT];
    }
    return sum / weight;
  }
}
