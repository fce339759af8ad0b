import quickselect from "quickselect";
import { axisCount, MISMATCH, type Space } from "./space.js";

export interface MatchingData {
  readonly space: Space;
  readonly coordinates: Float64Array;
  readonly outcome: Float64Array;
  readonly weights?: Float64Array;
}

/**
 * An arm's distinct points as a k-d tree that needs no links. A range of more than LEAF_SIZE points
 * is divided at its middle point, on the axis `axes[middle]`: none before it lies above it on that
 * axis, and none after it below. Rows with equal covariates are one point, so ties cost no time.
 */
export interface PointTree {
  readonly coordinates: Float64Array;
  readonly axes: Int32Array;
  /** For each point, TOTALS numbers about its rows. */
  readonly totals: Float64Array;
}

export const LEAF_SIZE = 24;
/** The number of rows, Σ weight, and Σ weight × outcome. */
export const COUNT = 0;
export const WEIGHT = 1;
export const SUM = 2;
export const TOTALS = 3;

export interface IndexedArm {
  readonly tree: PointTree;
  /** The point of each row, in the order in which they were given. */
  readonly pointOf: Uint32Array;
}

/** Adds a row to a point's totals, or with a sign of −1 takes it out. */
export function tallyRow(
  totals: Float64Array,
  point: number,
  { outcome, weights }: MatchingData,
  row: number,
  sign: number,
): void {
  const weight = sign * (weights ? weights[row] : 1);
  totals[TOTALS * point + COUNT] += sign;
  totals[TOTALS * point + WEIGHT] += weight;
  totals[TOTALS * point + SUM] += weight * outcome[row];
}

export function indexArm(data: MatchingData, rows: Uint32Array): IndexedArm {
  const width = axisCount(data.space);
  const leaderOf = findLeaders(data, rows);
  const leaders = rows.filter((row) => leaderOf[row] === row);
  const axes = new Int32Array(leaders.length);
  arrange(data, leaders, axes);

  const coordinates = new Float64Array(leaders.length * width);
  const pointOfLeader = new Uint32Array(leaderOf.length);
  for (const [point, row] of leaders.entries()) {
    for (let axis = 0; axis < width; axis++) {
      coordinates[point * width + axis] = data.coordinates[row * width + axis];
    }
    pointOfLeader[row] = point;
  }
  const pointOf = rows.map((row) => pointOfLeader[leaderOf[row]]);
  const totals = new Float64Array(TOTALS * leaders.length);
  for (const [index, row] of rows.entries()) tallyRow(totals, pointOf[index], data, row, 1);
  return { tree: { coordinates, axes, totals }, pointOf };
}

/** For each of the rows, the one that stands for all with its coordinates. */
function findLeaders(
  { space, coordinates, outcome }: MatchingData,
  rows: Uint32Array,
): Uint32Array {
  const width = axisCount(space);
  const compare = (a: number, b: number): number => {
    for (let axis = 0; axis < width; axis++) {
      const difference = coordinates[a * width + axis] - coordinates[b * width + axis];
      if (difference !== 0) return difference;
    }
    return 0;
  };
  const leaderOf = new Uint32Array(outcome.length);
  let leader = -1;
  for (const row of rows.toSorted(compare)) {
    if (leader < 0 || compare(leader, row) !== 0) leader = row;
    leaderOf[row] = leader;
  }
  return leaderOf;
}

/** Puts rows in the tree's order, dividing each range on the axis along which it is widest. */
function arrange(data: MatchingData, rows: Uint32Array, axes: Int32Array): void {
  if (rows.length <= LEAF_SIZE) return;
  const { space, coordinates } = data;
  const width = axisCount(space);
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
  for (let at = 0; at < rows.length; at++) {
    for (let axis = 0, from = rows[at] * width; axis < width; axis++, from++) {
      sums[axis] += coordinates[from];
      squares[axis] += coordinates[from] * coordinates[from];
    }
  }
  let [best, widest] = [0, 0];
  for (let axis = 0; axis < width; axis++) {
    const meanGap = 2 * (squares[axis] / rows.length - (sums[axis] / rows.length) ** 2);
    const extent = axis < space.numbers.length ? meanGap : Math.min(MISMATCH * meanGap, MISMATCH);
    if (extent > widest) [best, widest] = [axis, extent];
  }
  const middle = rows.length >> 1;
  const compare = (a: number, b: number): number =>
    coordinates[a * width + best] - coordinates[b * width + best];
  quickselect(rows as unknown as number[], middle, 0, rows.length - 1, compare);
  axes[middle] = best;
  arrange(data, rows.subarray(0, middle), axes.subarray(0, middle));
  arrange(data, rows.subarray(middle + 1), axes.subarray(middle + 1));
}
