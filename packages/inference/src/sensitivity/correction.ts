/*
 * With c(a, b, x) = E[Y(a) | A = a, x] − E[Y(a) | A = b, x], and c(a, a, x) = 0, the rows of arm b would
 * have had the mean μₐ(x) − c(a, b, x) under arm a, where μₐ is the mean observed in arm a. Two things follow.
 *
 * 1. Among rows that got A, the effect of arm k is μₖ − μ₀ − B, with B = c(k, A, x) − c(0, A, x). So the
 *    bias of an average effect is the mean of B over its population, and needs no model at all.
 * 2. E[Y(a) | x] = μₐ − Σ e_b c(a, b, x). So Y − Σ e_b c(A, b, x) has no hidden confounding, and a fit to
 *    it removes E[B | x]. That leaves B − E[B | x], whose mean is not 0 among the treated or the controls.
 */
import type { Study } from "@causal/core";
import type { Pairwise } from "./confounding.js";

/** Per contrast, what hidden confounding adds to each row's apparent effect. */
export type Bias = readonly Float64Array[];

export interface Correction {
  /** B, given the arm that the row got. */
  readonly received: Bias;
  /** E[B | x]. */
  readonly expected: Bias;
  /** What to take from each outcome, and the mean of that given x. */
  readonly shift: Float64Array;
  readonly meanShift: Float64Array;
  /** The largest |c|. */
  readonly size: number;
}

/** `probabilities` has each arm's, control first. */
export function findCorrection(
  { rowCount, treatment }: Study,
  confounding: Pairwise,
  probabilities: readonly Float64Array[],
): Correction {
  const armCount = treatment.arms.length;
  const column = (): Float64Array => new Float64Array(rowCount);
  const [received, expected] = [treatment.contrasts.map(column), treatment.contrasts.map(column)];
  const [shift, meanShift] = [column(), column()];
  const [own, mean] = [new Float64Array(armCount), new Float64Array(armCount)];
  let size = 0;
  for (let row = 0; row < rowCount; row++) {
    const got = treatment.values[row];
    for (let arm = 0; arm < armCount; arm++) {
      mean[arm] = 0;
      for (let other = 0; other < armCount; other++) {
        const gap = other === arm ? 0 : confounding(arm, other, row);
        if (other === got) own[arm] = gap;
        mean[arm] += probabilities[other][row] * gap;
        size = Math.max(size, Math.abs(gap));
      }
      meanShift[row] += probabilities[arm][row] * mean[arm];
      if (arm === 0) continue;
      received[arm - 1][row] = own[arm] - own[0];
      expected[arm - 1][row] = mean[arm] - mean[0];
    }
    shift[row] = mean[got];
  }
  return { received, expected, shift, meanShift, size };
}

/** values − strength × amounts */
export function less(values: Float64Array, amounts: Float64Array, strength: number): Float64Array {
  return values.map((value, row) => value - strength * amounts[row]);
}

/**
 * The study with its outcome corrected. It carries the probabilities as known, so that no estimator
 * learns them again. The outcome is continuous at every strength, 0 included, so that one model serves all.
 */
export function correctStudy(
  study: Study,
  { shift }: Correction,
  strength: number,
  probabilities: readonly Float64Array[],
): Study {
  const values = less(study.outcome.values, shift, strength);
  return { ...study, outcome: { kind: "continuous", values }, propensity: probabilities.slice(1) };
}
