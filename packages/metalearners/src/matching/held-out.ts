import type { Range } from "@causal/core/runtime";
import { type MatchingData, TOTALS, tallyRow } from "./point-tree.js";
import { type Matcher, NeighbourSearch } from "./search.js";

export interface HeldOutJob extends MatchingData, Matcher {
  /** Each row's arm. */
  readonly arms: Float64Array;
  /** Each row's point in its arm's tree, or −1 if it has no weight. */
  readonly points: Int32Array;
  /** The rows, grouped by unit: their cluster, or else themselves. */
  readonly order: Uint32Array;
  /** Where each unit's rows start in `order`, and then where the last one's end. */
  readonly starts: Uint32Array;
}

/** Each arm's means for a range of units' rows, in `order`, with each row's own unit taken out. */
export function matchHeldOut(job: HeldOutJob, { start, end }: Range): Float64Array[] {
  const { trees, arms, points, order, starts } = job;
  const totals = trees.map((tree) => tree.totals.slice());
  const searches = totals.map((own, arm) => new NeighbourSearch(job, arm, own));
  const means = trees.map(() => new Float64Array(starts[end] - starts[start]));
  for (let unit = start; unit < end; unit++) {
    for (let at = starts[unit]; at < starts[unit + 1]; at++) {
      const row = order[at];
      if (points[row] >= 0) tallyRow(totals[arms[row]], points[row], job, row, -1);
    }
    for (let at = starts[unit]; at < starts[unit + 1]; at++) {
      for (let arm = 0; arm < trees.length; arm++) {
        means[arm][at - starts[start]] = searches[arm].mean(job.coordinates, order[at]);
      }
    }
    // Copying back, unlike adding back, leaves no rounding for the next unit.
    for (let at = starts[unit]; at < starts[unit + 1]; at++) {
      const row = order[at];
      if (points[row] < 0) continue;
      for (let part = TOTALS * points[row]; part < TOTALS * (points[row] + 1); part++) {
        totals[arms[row]][part] = trees[arms[row]].totals[part];
      }
    }
  }
  return means;
}
