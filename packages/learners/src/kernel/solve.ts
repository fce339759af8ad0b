// The final fits, once the kernel is settled.
import { CausalError } from "@causal/core/runtime";
import type { Matrix } from "@causal/kernels";
import { exactExpansion, leaveClustersOut, solveExact } from "./exact.js";
import type { Expansion } from "./expansion.js";
import { addMoments, complements, solveEach } from "./fold-moments.js";
import { type Basis, lowRankExpansion } from "./low-rank.js";
import type { Sample } from "./sample.js";
import { type Bounds, type Settings, searchPenalty } from "./tune-held-out.js";

export interface Tuned extends Settings {
  /** Within these, a low-rank fit tunes the penalty again, on all the rows. */
  readonly penaltyBounds: Bounds;
  /** If given, the kernel is for the sample as `rescale` leaves it. */
  readonly scales?: Float64Array;
}

export interface Solved {
  readonly expansion: Expansion;
  readonly penalty: number;
  /** If asked for: each row's scores from a fit without its cluster, one output after another. */
  readonly heldOut?: Float64Array;
}

export interface ExactJob extends Settings {
  readonly sample: Sample;
  readonly holdsOut: boolean;
}

export interface FoldsJob extends Tuned {
  readonly basis: Basis;
  readonly moments: readonly Matrix[];
  readonly rows: number;
  readonly holdsOut: boolean;
}

export function overflow(): CausalError {
  return new CausalError(
    "invalid-option",
    "The kernel's values are too large to solve for. Lower `gamma` or `degree`, or raise `penalty`.",
  );
}

/** Raises the penalty until rounding no longer makes the system singular. */
function withSolvablePenalty<Result>(
  least: number,
  attempt: (penalty: number) => Result | undefined,
): Result {
  for (let power = 0; power < 12; power++) {
    const result = attempt(least * 100 ** power);
    if (result) return result;
  }
  throw overflow();
}

export function fitExact({ sample, kernel, penalty: least, holdsOut }: ExactJob): Solved {
  return withSolvablePenalty(least, (penalty) => {
    const solution = solveExact(sample, kernel, penalty);
    const heldOut = solution && holdsOut ? leaveClustersOut(sample, solution) : undefined;
    if (!solution || (holdsOut && !heldOut)) return undefined;
    return { expansion: exactExpansion(sample, kernel, solution), penalty, heldOut };
  });
}

/** The fit to all the folds and then, if asked for, the fit without each. */
export function fitFolds(job: FoldsJob): { expansions: Expansion[]; penalty: number } {
  const { basis, moments, rows, holdsOut } = job;
  const least = searchPenalty(moments, basis.size, rows, job.penalty, job.penaltyBounds);
  const sets = [addMoments(moments), ...(holdsOut ? complements(moments) : [])];
  return withSolvablePenalty(least, (penalty) => {
    const betas = solveEach(sets, basis.size, penalty);
    return betas && { expansions: betas.map((beta) => lowRankExpansion(basis, beta)), penalty };
  });
}
