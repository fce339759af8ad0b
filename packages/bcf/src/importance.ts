import { countSplits, toShares } from "@causal/trees/engine";
import type { Posterior } from "./posterior/posterior.js";
import { MOST_LEAVES } from "./sampler/model.js";

/** Each feature's share of the splits in the trees that tell the arms apart, or in a learner's. */
export function splitShares(
  { batches, binning, armCount }: Posterior,
  featureCount: number = binning.length,
): Float64Array {
  const counts = new Float64Array(binning.length);
  for (const { ensemble } of batches.flatMap(({ parts }) => parts)) {
    if (ensemble.width !== armCount) continue;
    for (const atDepth of countSplits(ensemble, binning.length, MOST_LEAVES)) {
      for (const [column, count] of atDepth.entries()) {
        if (binning[column].feature < featureCount) counts[column] += count;
      }
    }
  }
  return toShares(counts, binning).slice(0, featureCount);
}
