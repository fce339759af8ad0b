import { edgeBetween } from "@causal/trees/engine";
import { MOST_BINS } from "./sampler/model.js";

/**
 * Edges between all the values if they are few. Otherwise they are evenly spaced in the mean of rank
 * and value, so that a long tail, where a smooth function changes most, is cut finely too.
 */
export function chooseEdges(sorted: Float64Array): Float64Array {
  const last = sorted.length - 1;
  const starts = Array.from(sorted.keys()).filter((at) => at > 0 && sorted[at] !== sorted[at - 1]);
  const range = sorted[last] / 2 - sorted[0] / 2;
  const step = (at: number): number =>
    Math.floor(
      ((MOST_BINS - 1) / 2) * (at / last + ((sorted[at] / 2 - sorted[0] / 2) / range || 0)),
    );
  const kept =
    starts.length < MOST_BINS
      ? starts
      : starts.filter((at, index) => step(at) > step(starts[index - 1] ?? 0));
  return Float64Array.from(kept, (at) => edgeBetween(sorted[at - 1], sorted[at]));
}
