import {
  type FitContext,
  type Nuisances,
  requireStudyMemory,
  type Study,
  treatmentColumns,
  weightedMean,
} from "@causal/core";
import { standardize } from "@causal/trees/engine";
import type { Design } from "./effect-forest.js";
import { defineProblem, type Problem } from "./fit-forest.js";
import { checkFootprint, checkMembers } from "./footprint.js";
import { toSettings } from "./generalized.js";
import type { ForestOptions } from "./options.js";

type Centre = (study: Study, nuisances: Nuisances) => Design;

/** What a forest of effects grows on, with the centred outcome `y` and its unit. */
export function poseEffects(
  study: Study,
  centre: Centre,
  nuisances: Nuisances,
): { problem: Problem; design: Design; y: Float64Array; scale: number } {
  const { values: y, scale } = standardize(study.outcome.values, nuisances.outcome, study.weights);
  const design = centre(study, nuisances);
  return {
    problem: defineProblem(design.kind, study, { ...design.responses, y }),
    design,
    y,
    scale,
  };
}

/** Centring takes long and hardly changes the size of trees, so plain means stand in for it. */
export function checkBeforeCentring(
  study: Study,
  centre: Centre,
  options: ForestOptions & { readonly groupSize: number; readonly keepsRows: boolean },
  context: FitContext,
): Promise<void> {
  // Each arm has a propensity, an exposure, and three out-of-bag sums that are joined in a copy.
  requireStudyMemory(context, study, "A forest on", { perRow: 4, perContrast: 8 });
  const { outcome, treatment, instrument, weights } = study;
  const mean = (values: Float64Array): Float64Array =>
    new Float64Array(values.length).fill(weightedMean(values, weights));
  const { problem } = poseEffects(study, centre, {
    outcome: mean(outcome.values),
    propensity: treatmentColumns(treatment).map(mean),
    instrument: instrument && mean(instrument),
  });
  const settings = toSettings(problem, options, options.groupSize);
  if (options.keepsRows) checkMembers(problem, settings, context);
  return checkFootprint(problem, settings, context, context.willSave);
}
