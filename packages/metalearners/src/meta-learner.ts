import {
  defineEstimator,
  type EstimatorDefinition,
  type EstimatorFactory,
  type EstimatorResult,
  type FitContext,
  type Study,
  type TreatmentKind,
} from "@causal/core";
import type { z } from "zod";
import { refitOnResamples } from "./bootstrap.js";
import { type Bootstrapped, type MetaPredictor, withErrors } from "./predictors/bootstrapped.js";
import type { Slot, SlotOptions } from "./slots.js";
import { unpenalisedArms } from "./small-arms.js";

/** The two halves of a fit, which run side by side. A bootstrap replicate needs only the first. */
export interface Plan<State> {
  model(): Promise<Pick<EstimatorResult<State>, "state" | "details">>;
  /** The training rows' results, from models that never saw them. */
  training(): Promise<Pick<EstimatorResult<State>, "effects" | "nuisances" | "warnings">>;
}

type MetaSchema = z.ZodType<SlotOptions>;

interface MetaLearner<Schema extends MetaSchema, State>
  extends Pick<EstimatorDefinition<Schema, State>, "description" | "options" | "givesIntervals"> {
  readonly treatments: readonly TreatmentKind[];
  readonly predictor: MetaPredictor<State>;
  /** The slots in which a small arm limits what can be learned. */
  readonly armSlots?: readonly Slot[];
  plan(
    study: Study,
    options: z.output<Schema>,
    context: FitContext,
  ): Plan<State> | Promise<Plan<State>>;
}

export type MetaFactory<Schema extends z.ZodType, State> = EstimatorFactory<
  Schema,
  State | Bootstrapped<State>
>;

export const ARMS: readonly TreatmentKind[] = ["binary", "multi-arm"];
export const ARMS_OR_DOSE: readonly TreatmentKind[] = [...ARMS, "continuous"];

/** Makes an estimator of a plan, and gives it the bootstrap. */
export function defineMetaLearner<Schema extends MetaSchema, State extends object>({
  treatments,
  predictor,
  plan,
  armSlots = [],
  givesIntervals = () => false,
  ...parts
}: MetaLearner<Schema, State>): MetaFactory<Schema, State> {
  const defaults = parts.options.safeParse({}).data;
  return defineEstimator<Schema, State | Bootstrapped<State>>({
    ...predictor,
    ...parts,
    capabilities: {
      treatments,
      outcomes: ["continuous", "binary"],
      weights: true,
      clusters: true,
      instrument: false,
      intervals: defaults !== undefined && givesIntervals(defaults),
    },
    givesIntervals: (options) => options.bootstrap > 0 || givesIntervals(options),

    async fit(study, options, context) {
      const { bootstrap, folds } = options;
      const share = folds / (folds + bootstrap);
      const own = await plan(study, options, context.stage("", share, context.seed));
      const [held, model] = await Promise.all([own.training(), own.model()]);
      const warnings = [...(held.warnings ?? []), ...unpenalisedArms(study, options, armSlots)];
      const training = { ...held, warnings };
      if (bootstrap === 0) return { ...model, ...training };

      const refit = async (sample: Study, stage: FitContext): Promise<State> =>
        (await (await plan(sample, options, stage)).model()).state;
      const stage = context.stage("bootstrap", 1 - share);
      const replicates = await refitOnResamples(study, bootstrap, refit, stage);
      // A fold's model has only this share of the rows, and its variance is larger to match.
      const inflation = Math.sqrt(folds / (folds - 1));
      const effects = withErrors(training.effects, replicates, inflation, (state) =>
        predictor.predict(state, study.features, context.definitions),
      );
      return { ...model, ...training, effects, state: { whole: model.state, replicates } };
    },
  });
}

/** Contexts for `count` things that are each learned once per fold and once from all the rows. */
export function splitWork(
  context: FitContext,
  name: string,
  { folds }: { readonly folds: number },
  count: number,
): { readonly forTraining: FitContext; readonly forModel: FitContext } {
  const share = 1 / (count * (folds + 1));
  return { forTraining: context.stage(name, folds * share), forModel: context.stage(name, share) };
}
