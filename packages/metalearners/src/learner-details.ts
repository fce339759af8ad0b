import type { Details, FittedModel } from "@causal/core";

/** What the learners report, such as tuned settings, under the arm that each one is about. */
export function learnerDetails(
  fits: readonly FittedModel[],
  arms: readonly string[],
): Details | undefined {
  const learners = fits.flatMap(({ details }, at) => (details ? { arm: arms[at], details } : []));
  return learners.length > 0 ? { learners } : undefined;
}

/** Lifts the coefficients that linear learners report to where a linear final stage has its own. */
export function withCoefficients(details: Details | undefined): Details | undefined {
  const learners = (details?.learners ?? []) as { arm: string; details: Details }[];
  const coefficients = learners.flatMap(({ arm, details: { coefficients, link } }) =>
    // Under a log link the effect is not their sum.
    Array.isArray(coefficients) && link !== "log"
      ? coefficients.map((one) => ({ arm, ...one }))
      : [],
  );
  return coefficients.length > 0 ? { ...details, coefficients } : details;
}
