import { classLabeller, type Labels, type NodeRows } from "@causal/trees/engine";
import type { ForestKind } from "./kind.js";
import { meanKind } from "./mean.js";

/** A node's quantiles are read off this many of its rows. They only steer the split. */
const SAMPLE = 15;

/** More levels than these few would slow the splits without sharpening them. */
export const MOST_LEVELS = 4;

/**
 * Splits where the distribution of y differs, by classing rows between the node's own quantiles.
 * Quantiles are then read from the forest's weights, and not from the leaves' summaries.
 */
export function quantileKind(levels: readonly number[]): ForestKind {
  const labeller = classLabeller(levels.length + 1, trendAndBend(levels.length + 1));

  function relabel(node: NodeRows, labels: Labels): boolean {
    const size = Math.min(node.count, SAMPLE);
    const sorted = labels.sortSample(node, size);
    const cuts = labels.registers.classCuts;
    for (let level = 0; level < levels.length; level++) {
      const cut = sorted[Math.ceil(levels[level] * size) - 1];
      // Where the cut is also the largest rank, as with ties, the rows below it are set apart.
      cuts[level] = cut - (+(cut === sorted[size - 1]) & +(cut > sorted[0]));
    }
    for (let unused = levels.length; unused < MOST_LEVELS; unused++) cuts[unused] = Infinity;
    return labeller.relabel(node, labels);
  }

  return { ...meanKind, relabel };
}

/** The linear and quadratic contrasts of ordered classes, which see location and spread. */
function trendAndBend(classCount: number): Float64Array[] {
  const trend = new Float64Array(classCount).map((_, index) => index - (classCount - 1) / 2);
  const bend = trend.map((value) => value * value - (classCount * classCount - 1) / 12);
  return [trend, bend]
    .slice(0, classCount - 1)
    .map((contrast) => contrast.map((value) => value / Math.hypot(...contrast)));
}
