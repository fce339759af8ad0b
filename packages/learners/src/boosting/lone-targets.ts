/*
 * No tree can isolate a target or two that lie far beyond all the others. Their leaves drag other
 * rows along, so every round raises the held-out loss, and boosting stops at once. The trees
 * therefore learn from such targets capped. What was cut off is added to the constant score, so the
 * model still estimates the mean.
 */

/** More targets than this, or than this share of the rows, are a tail for the trees to learn. */
const MOST_LONE = 4;
const MOST_SHARE = 0.02;
/** In root mean squares of the other rows' distances. */
const FAR = 30;

/** The targets with the lone ones as far from `centre` as the farthest other, or undefined if none is. */
export function capLoneTargets(
  target: Float64Array,
  centre: number,
  weights: Float64Array,
): Float64Array | undefined {
  // A light row may be far and do no harm, as the R-learner's are. A heavy one is no further for it.
  const reach = (row: number): number => Math.sqrt(Math.min(1, weights[row]));
  const distances = target.map((value, row) => reach(row) && reach(row) * Math.abs(value - centre));
  const sorted = distances.filter((_, row) => weights[row] > 0).sort();
  const fewest = sorted.length - Math.min(MOST_LONE, Math.floor(MOST_SHARE * sorted.length));
  let squares = 0;
  for (let count = 0; count < sorted.length; count++) {
    if (count >= fewest && squares > 0 && sorted[count] > FAR * Math.sqrt(squares / count)) {
      const limit = sorted[count - 1];
      return target.map((value, row) =>
        distances[row] > limit ? centre + (value - centre) * (limit / distances[row]) : value,
      );
    }
    squares += sorted[count] ** 2;
  }
  return undefined;
}
