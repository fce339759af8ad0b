import type { FitContext, Study } from "@causal/core";
import {
  type Candidate,
  type CandidateResults,
  type FittedCandidate,
  mapCandidates,
} from "../candidates/fit-candidates.js";
import { type HeldOut, heldOutOf, type Judge, standingOf } from "../criteria/judge.js";
import type { Standing } from "../leaderboard/leaderboard.js";

export interface Contestant extends Candidate, HeldOut, Standing {
  readonly seconds: number;
  /** Only the leaders keep theirs. */
  model?: Pick<FittedCandidate, "state" | "warnings" | "armOutcomes">;
}

/** Fits and judges the candidates, and lists them best first. Ties go to the one listed first. */
export async function holdContest(
  study: Study,
  candidates: readonly Candidate[],
  judge: Judge,
  { folds, models }: { readonly folds: number; readonly models: number },
  context: FitContext,
): Promise<CandidateResults<Contestant>> {
  const ranked: { readonly contestant: Contestant; readonly index: number }[] = [];

  function enter(fit: FittedCandidate, index: number): void {
    const { label, spec, seconds, state, warnings, armOutcomes } = fit;
    const { effects, outcomeErrors } = heldOutOf(study, fit);
    const standing = standingOf(judge, { effects, outcomeErrors }, study);
    const model = { state, warnings, armOutcomes };
    const contestant = { label, spec, seconds, effects, outcomeErrors, ...standing, model };
    ranked.push({ contestant, index });
    ranked.sort((a, b) => a.contestant.difference - b.contestant.difference || a.index - b.index);
    // Nobody rises, so a model that is let go here is never wanted, in whatever order they finish.
    for (let at = models; at < ranked.length; at++) ranked[at].contestant.model = undefined;
  }

  const { failed } = await mapCandidates(study, candidates, context, enter, { folds });
  return { fitted: ranked.map(({ contestant }) => contestant), failed };
}
