// What `auto` tries. Everything follows from the effort and the study's counts, never from the clock.
import type { Spec, Study } from "@causal/core";
import type { Candidate } from "../candidates/fit-candidates.js";

export const EFFORTS = ["quick", "standard", "thorough"] as const;

export type Effort = (typeof EFFORTS)[number];

export interface Entrant extends Candidate {
  /** Its weight among candidates that the data cannot tell apart. */
  readonly prior: number;
}

export interface Lineup {
  readonly folds: number;
  readonly outcomeLearner: Spec;
  readonly propensityLearner: Spec;
  readonly entrants: readonly Entrant[];
}

/** Up to here the data is scarce, and more folds and chains are cheap. */
const SMALL_ROWS = 2500;
/** With more columns, a larger study would spend most of its time on Gaussian processes. */
const WIDE_COLUMNS = 40;
/** With more, a Gaussian process or log-link regression would take longer than everything else. */
const VERY_WIDE_COLUMNS = 100;

const spec = (name: string, options?: Spec["options"]): Spec => ({ name, options });

export function chooseLineup(study: Study, effort: Effort, keepRows: boolean): Lineup {
  const { rowCount, features, outcome, treatment, weights } = study;
  const [isQuick, isThorough] = [effort === "quick", effort === "thorough"];
  const isSmall = rowCount <= SMALL_ROWS;
  const folds = isThorough || (isSmall && !isQuick) ? 5 : 3;
  const hasArms = treatment.kind !== "continuous";
  const width = features.columns.length;
  const hasKernel =
    isThorough || (!isQuick && width <= (isSmall ? VERY_WIDE_COLUMNS : WIDE_COLUMNS));
  const hasLogLink = isThorough || ((isSmall || !isQuick) && width <= VERY_WIDE_COLUMNS);
  // With arms the T-learner has the Gaussian process, and what it finds reaches the judging. More of
  // them would take most of the time of a study that is small or has several arms.
  const sharesKernel =
    hasKernel && (isThorough || !hasArms || (!isSmall && treatment.kind === "binary"));

  const kernel = spec("gaussian-process", {
    keepRows,
    ...(!isThorough && { tuningRows: 1000 }),
    ...(!isThorough && !(keepRows && isSmall) && { rank: 192 }),
  });
  const boosting = spec("boosting", isQuick ? { leaves: 6, learningRate: 0.2 } : {});
  const linear = spec("sparse-bayes");
  const logLinear = spec("sparse-bayes-log", { offset: true, noise: "constant" });
  const stackOf = (members: Spec[], own: number = folds): Spec =>
    spec("stack", { members: [spec("constant"), ...members], folds: own });
  const outcomeMembers = (withKernel: boolean): Spec[] => [
    linear,
    ...(outcome.kind === "continuous" && hasLogLink ? [logLinear] : []),
    ...(withKernel ? [kernel] : []),
    boosting,
    ...(isThorough ? [spec("symmetric-boosting")] : []),
  ];
  const outcomeLearner = stackOf(outcomeMembers(sharesKernel));
  // Its own folds only choose its weights, since the T-learner refits it without each shared fold.
  const armLearner = stackOf(outcomeMembers(hasKernel), isThorough ? folds : 3);
  const propensityLearner = stackOf([linear, boosting]);
  const shared = { outcomeLearner, propensityLearner, folds };

  const entrant = (
    label: string,
    prior: number,
    name: string,
    options: Spec["options"],
  ): Entrant => ({
    label,
    prior,
    spec: spec(name, options),
  });
  const residual = (kind: string, prior: number, effectLearner: Spec): Entrant =>
    entrant(`${kind} R-learner`, prior, "r-learner", { ...shared, effectLearner });
  const splines = {
    propensityLearner,
    folds,
    chains: isQuick ? 1 : isThorough ? 6 : isSmall ? 3 : 2,
    ...(isQuick && { proposals: 10_000 }),
    ...(isThorough && { proposals: 100_000 }),
  };
  const entrants = [
    hasArms &&
      entrant("stacked T-learner", 20, "t-learner", {
        propensityLearner,
        folds,
        learner: armLearner,
        borrow: true,
      }),
    entrant("Bayesian splines", 20, "bayes-splines", splines),
    hasArms && !weights && !isQuick && bayesianForest(isThorough, isSmall),
    residual("linear", 1, linear),
    residual("boosted", 0.5, boosting),
    sharesKernel && residual("kernel", 0.5, kernel),
    isThorough && residual("symmetric-tree", 0.5, spec("symmetric-boosting")),
    isThorough &&
      hasArms &&
      entrant("boosted X-learner", 1, "x-learner", { ...shared, effectLearner: boosting }),
    // Where the Bayesian forest cannot go, this one stands in for it.
    (isThorough || !hasArms || weights !== undefined) &&
      entrant("causal forest", 1, "causal-forest", { trees: isQuick ? 200 : 500 }),
  ];
  return { ...shared, entrants: entrants.filter((one) => one !== false) };
}

/** Only the posterior mean is used, which needs far shorter chains than an interval does. */
function bayesianForest(isThorough: boolean, isSmall: boolean): Entrant {
  const withChains = (chains: number): Spec =>
    spec("bcf", {
      ...(isThorough
        ? { burnIn: 300, thinning: 6 }
        : { prognosticTrees: 100, effectTrees: 40, burnIn: 200, thinning: 4 }),
      chains,
      draws: 50,
      propensityLearner: spec("boosting", { leaves: 4, learningRate: 0.2 }),
    });
  return {
    label: "Bayesian causal forest",
    prior: 4,
    spec: withChains(isThorough ? 4 : isSmall ? 2 : 1),
    foldSpec: withChains(isThorough ? 4 : 1),
  };
}
