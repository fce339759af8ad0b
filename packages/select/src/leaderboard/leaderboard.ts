import type { Fit } from "@causal/core";
import type { Candidate } from "../candidates/fit-candidates.js";
import type { Difference } from "../losses/paired.js";

/** A candidate against the constant effect. A negative `difference` is better under every criterion. */
export interface Standing extends Difference {
  /** The criterion's own value. */
  readonly score: number;
}

export interface LeaderboardEntry extends Candidate, Standing {
  readonly weight: number;
}

/** A candidate that was judged on a sample and went no further. */
export interface DroppedEntry extends Candidate, Standing {
  readonly rows: number;
}

export interface FailedEntry extends Candidate {
  readonly message: string;
}

/** It is JSON, and the same in every run. The candidates' times are in `fit.candidateSeconds`. */
export interface Leaderboard {
  /** As a person would say it, such as "R-loss". */
  readonly criterion: string;
  /** Best first. */
  readonly entries: readonly LeaderboardEntry[];
  readonly constant: {
    /** Per contrast. */
    readonly effects: readonly number[];
    readonly score: number;
    readonly weight: number;
  };
  readonly dropped: readonly DroppedEntry[];
  readonly failures: readonly FailedEntry[];
}

/** Ranks the entries, and copies only the fields above, so that no state or time comes along. */
export function makeLeaderboard({
  criterion,
  entries,
  constant,
  dropped = [],
  failures,
}: Omit<Leaderboard, "dropped"> & Partial<Leaderboard>): Leaderboard {
  const placing = (entry: Candidate & Standing): Candidate & Standing => {
    const { label, spec, score, difference, stdError } = entry;
    return { label, spec, score, difference, stdError };
  };
  return {
    criterion,
    entries: entries
      .map((entry) => ({ ...placing(entry), weight: entry.weight }))
      .sort((a, b) => a.difference - b.difference),
    constant,
    dropped: dropped
      .map((entry) => ({ ...placing(entry), rows: entry.rows }))
      .sort((a, b) => b.rows - a.rows || a.difference - b.difference),
    failures: failures.map(({ label, spec, message }) => ({ label, spec, message })),
  };
}

/** For a result's `candidateSeconds`. A candidate that was fitted several times gets its total. */
export function secondsByLabel(
  fits: readonly { readonly label: string; readonly seconds: number }[],
): Record<string, number> {
  const totals = new Map<string, number>();
  for (const { label, seconds } of fits) totals.set(label, (totals.get(label) ?? 0) + seconds);
  return Object.fromEntries(totals);
}

/** The leaderboard of a fit or of its summary, if it has one. It is `details.leaderboard`. */
export function leaderboardOf({ details }: Pick<Fit, "details">): Leaderboard | undefined {
  const found = details?.leaderboard as Partial<Leaderboard> | undefined;
  // An outside estimator may use the word for something else.
  const isOurs =
    found?.constant && [found.entries, found.dropped, found.failures].every(Array.isArray);
  return isOurs ? (found as Leaderboard) : undefined;
}
