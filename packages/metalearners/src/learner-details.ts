import type { Details, FittedModel } from "@causal/core";

/** What the learners report, such as tuned settings, under the arm that each one is about. */
export function learnerDetails(
  fits: readonly FittedModel[],
  arms: readonly string[],
): Details | undefined {
  const learners = fits.flatMap(({ details }, at) => (details ? { arm: arms[at], details } : []));
  return learners.length > 0 ? { learners } : undefined;
}
