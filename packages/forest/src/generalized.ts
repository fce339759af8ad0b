import type { Details, FitContext } from "@causal/core";
import { type ForestSettings, type GrownForest, growForest, type Problem } from "./fit-forest.js";
import { checkMembers } from "./footprint.js";
import type { ForestOptions, TunedName } from "./options.js";
import { type Residuals, type TuningSpace, tuneSettings } from "./tune.js";

export interface Growth {
  readonly groupSize?: number;
  /** For tuning. */
  readonly residuals?: Residuals;
  /** Whether the leaves' rows will be listed. */
  readonly keepsRows?: boolean;
}

/** Tuning grows about this many trees' worth. */
const TUNING_TREES = 3000;

/** Grows a generalized forest from the user's options, tuning those that they ask to. */
export async function growGeneralized(
  problem: Problem,
  options: Omit<ForestOptions, "tune"> & Partial<Pick<ForestOptions, "tune">>,
  { groupSize = 1, residuals, keepsRows }: Growth,
  context: FitContext,
): Promise<GrownForest & { readonly details?: Details }> {
  const { trees, tune = "none" } = options;
  const given = toSettings(problem, options, groupSize);
  if (keepsRows) checkMembers(problem, given, context);
  if (tune === "none" || !residuals) return growForest(problem, given, context);

  const all = Object.entries(tuningSpace(problem)) as [TunedName, (uniform: number) => number][];
  const chosen = all.filter(
    ([name]) =>
      (tune === "all" || tune.includes(name)) && (options.honesty || name !== "honestyFraction"),
  );
  const settingOf = (name: TunedName): keyof TuningSpace =>
    name === "honestyFraction" ? "growingFraction" : name;
  const space = Object.fromEntries(chosen.map(([name, valueAt]) => [settingOf(name), valueAt]));
  const share = TUNING_TREES / (TUNING_TREES + trees);
  const settings = await tuneSettings(
    problem,
    given,
    space,
    residuals,
    context.stage("tuning", share),
  );
  const forest = await growForest(problem, settings, context.stage("trees", 1 - share));
  const tuned = Object.fromEntries(chosen.map(([name]) => [name, settings[settingOf(name)]]));
  return { ...forest, details: { tuned, keptDefaults: settings === given } };
}

export function toSettings(
  { matrix }: Problem,
  options: Omit<ForestOptions, "tune">,
  groupSize: number,
): ForestSettings {
  const { trees, sampleFraction, minNodeSize, maxDepth, alpha, imbalancePenalty } = options;
  return {
    ...{ trees, groupSize, sampleFraction, minNodeSize, maxDepth, alpha, imbalancePenalty },
    mtry: options.mtry ?? defaultMtry(matrix.columnCount),
    growingFraction: options.honesty ? options.honestyFraction : 1,
  };
}

function defaultMtry(columnCount: number): number {
  return Math.min(Math.ceil(Math.sqrt(columnCount) + 20), columnCount);
}

/** Large samples and many covariates per node are right more often than not, so they are drawn more. */
function tuningSpace({ matrix }: Problem): Record<TunedName, (uniform: number) => number> {
  const largestNode = Math.max(2, matrix.rowCount / 16);
  const mostColumns = Math.min(matrix.columnCount, 2 * defaultMtry(matrix.columnCount));
  return {
    minNodeSize: (uniform) => Math.floor(largestNode ** uniform),
    sampleFraction: (uniform) => 0.5 - 0.45 * uniform ** 2,
    mtry: (uniform) => Math.ceil(mostColumns * (1 - uniform ** 2)),
    honestyFraction: (uniform) => 0.5 + 0.3 * uniform,
    alpha: (uniform) => 0.25 * uniform ** 2,
    imbalancePenalty: (uniform) => -Math.log(uniform),
  };
}
