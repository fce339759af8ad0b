import { bcf } from "@causal/bcf";
import {
  createLearner,
  type Definition,
  defineEstimator,
  type EstimatorFactory,
  type EstimatorResult,
  estimateNuisances,
  type FitContext,
  type Study,
  sharedFolds,
  withDefinitions,
} from "@causal/core";
import { causalForest } from "@causal/forest";
import { boosting, gaussianProcess, sparseBayes, stack, symmetricBoosting } from "@causal/learners";
import { rLearner, tLearner, xLearner } from "@causal/metalearners";
import { z } from "zod";
import type { FittedCandidate } from "../candidates/fit-candidates.js";
import { CRITERIA } from "../criteria/criteria.js";
import { type Evidence, gatherEvidence, toEvidence } from "../criteria/evidence.js";
import { predictEnsemble } from "../ensemble/predict.js";
import { type EnsembleState, ensembleSchema } from "../ensemble/state.js";
import { conclude } from "../search/conclude.js";
import { holdContest } from "../search/contest.js";
import { search } from "../search/search.js";
import { chooseLineup, EFFORTS, type Lineup } from "./entrants.js";
import { autoRule } from "./rule.js";

const autoOptions = z.strictObject({
  effort: z
    .enum(EFFORTS)
    .default("standard")
    .describe("How many candidates to try, and how fully."),
  keepRows: z
    .boolean()
    .default(false)
    .describe("Allow exact kernel fits, whose models hold the training covariates."),
});

/** What its candidates are made of, so that nobody has to supply them. */
const PARTS: readonly Definition[] = [
  ...[tLearner, xLearner, rLearner, bcf, causalForest],
  ...[stack, sparseBayes, gaussianProcess, boosting, symmetricBoosting],
].map(({ definition }) => definition);

const SHARES = { nuisances: 0.25, candidates: 0.73, weights: 0.02 };

export const auto: EstimatorFactory<typeof autoOptions, EnsembleState> = defineEstimator({
  name: "auto",
  description: "Fits several kinds of model, and averages those that held-out rows support.",
  options: autoOptions,
  capabilities: search.definition.capabilities,
  state: ensembleSchema,
  fit: fitAuto,
  predict: (state, features, definitions) =>
    predictEnsemble(state, features, [...PARTS, ...definitions]),
});

export interface AutoResult extends EstimatorResult<EnsembleState> {
  /** Every candidate that was fitted, with or without weight, best first. A `Fit` drops them. */
  readonly candidates: readonly Pick<FittedCandidate, "label" | "spec" | "state">[];
}

/** The fit of `auto`'s definition, for code that wants the candidates' own models too. */
export async function fitAuto(
  study: Study,
  { effort, keepRows }: z.output<typeof autoOptions>,
  outer: FitContext,
): Promise<AutoResult> {
  const context = withDefinitions(outer, PARTS);
  const lineup = chooseLineup(study, effort, keepRows);
  const { entrants, folds } = lineup;
  const { title, judge: judgeBy } = CRITERIA["r-score"];
  const evidence = await findEvidence(study, lineup, context.stage("", SHARES.nuisances));
  const judge = judgeBy(evidence);
  const stage = context.stage("", SHARES.candidates, context.seed);
  const contest = await holdContest(
    study,
    entrants,
    judge,
    { folds, models: entrants.length },
    stage,
  );
  const rule = autoRule(entrants, judge, study);
  const result = await conclude(
    { ...contest, criterion: title, times: contest.failed },
    evidence,
    judge,
    rule,
    context.stage("weights", SHARES.weights),
  );
  // With a model of each arm, the averages are right if either those or the propensities are.
  const armOutcomes = contest.fitted.find(({ spec }) => spec.name === tLearner.definition.name)
    ?.model?.armOutcomes;
  return {
    ...result,
    candidates: contest.fitted.map(({ label, spec, model }) => ({
      label,
      spec,
      state: model?.state,
    })),
    nuisances: { ...evidence.nuisances, ...(armOutcomes && { armOutcomes }) },
    warnings: result.warnings?.filter(({ code }) => code !== "not-converged"),
  };
}

/** The nuisances that the R-learners use too. One model of two arms' outcome favours no candidate. */
async function findEvidence(study: Study, lineup: Lineup, context: FitContext): Promise<Evidence> {
  const { folds } = lineup;
  const [outcome, propensity] = [lineup.outcomeLearner, lineup.propensityLearner].map((spec) =>
    createLearner(spec, context.definitions),
  );
  const learners = { outcome, propensity, folds };
  if (study.treatment.kind !== "binary") return gatherEvidence(study, learners, context);
  const nuisances = await estimateNuisances(study, learners, context);
  return toEvidence(study, nuisances, sharedFolds(study, context, folds));
}
