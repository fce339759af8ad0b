import {
  CausalError,
  createLearner,
  type FitContext,
  type Learning,
  type Spec,
  type Study,
  specSchema,
  type TargetKind,
} from "@causal/core";
import { z } from "zod";

const LEAST_REPLICATES = 20;
const MOST_REPLICATES = 1000;

/** Options without a name are for the learner that would otherwise fill the slot. */
const slotSchema = z.union(
  [specSchema, z.strictObject({ options: z.record(z.string(), z.unknown()) })],
  "expected a learner, its name, or { name, options }",
);

/** The options of every meta-learner. */
export const metaOptions = z.strictObject({
  learner: specSchema.optional().describe("Learner for every slot that is not given its own."),
  outcomeLearner: slotSchema.optional().describe("Learner for the expected outcome."),
  propensityLearner: slotSchema
    .optional()
    .describe("Learner for the expected treatment, unless that is known."),
  folds: z
    .int()
    .min(2)
    .max(100)
    .default(5)
    .describe("Folds for the training rows' predictions, where they cannot be out-of-bag."),
  bootstrap: z
    .union(
      [z.literal(0), z.int().min(LEAST_REPLICATES).max(MOST_REPLICATES)],
      `expected 0, or a whole number from ${LEAST_REPLICATES} to ${MOST_REPLICATES}`,
    )
    .default(0)
    .describe("Refits on resampled rows or clusters, which give each row an interval."),
});

/** For those that learn the effect itself in a final stage. */
export const stagedOptions = metaOptions.extend({
  effectLearner: slotSchema.optional().describe("Learner for the effect."),
});

/** For those whose effects need no propensity. */
export const plugInOptions = metaOptions.extend({
  propensityLearner: slotSchema
    .nullable()
    .optional()
    .describe("Learner for the propensity, which only average effects need. With null, none."),
});

export type SlotOptions = z.output<typeof plugInOptions> &
  Pick<z.output<typeof stagedOptions>, "effectLearner">;

export type Slot = "outcomeLearner" | "propensityLearner" | "effectLearner";

export function outcomeSlot(study: Study, options: SlotOptions, context: FitContext): Learning {
  return fill("outcomeLearner", options, context, study.outcome.kind);
}

export function effectSlot(options: SlotOptions, context: FitContext): Learning {
  return fill("effectLearner", options, context, "continuous");
}

export function propensitySlot(study: Study, options: SlotOptions, context: FitContext): Learning {
  // A known propensity asks nothing of its learner, so any will do.
  if (study.propensity) {
    const learner = options.learner ?? specOf("outcomeLearner", options);
    return fill("propensityLearner", { ...options, learner }, context);
  }
  const target = study.treatment.kind === "continuous" ? "continuous" : "binary";
  return fill("propensityLearner", options, context, target);
}

/** Nothing if the user declined it, or if `learner` would have to fill it and cannot. */
export function optionalPropensitySlot(
  study: Study,
  options: SlotOptions,
  context: FitContext,
): Learning | undefined {
  const { learner, propensityLearner } = options;
  const inherits =
    propensityLearner === undefined &&
    learner &&
    createLearner(learner, context.definitions).definition.capabilities.targets.includes("binary");
  return study.propensity || propensityLearner || inherits
    ? propensitySlot(study, options, context)
    : undefined;
}

export function specOf(slot: Slot, { [slot]: own, learner }: SlotOptions): Spec | undefined {
  if (!own || "name" in own) return own ?? learner;
  return learner && { name: learner.name, options: { ...learner.options, ...own.options } };
}

function fill(
  slot: Slot,
  options: SlotOptions,
  context: FitContext,
  target?: TargetKind,
): Learning {
  const spec = specOf(slot, options);
  if (!spec) {
    const message = `No learner was given for \`${slot}\`. Name one, or fill every slot with \`learner\`.`;
    throw new CausalError("invalid-option", message);
  }
  const learner = createLearner(spec, context.definitions);
  if (target && !learner.definition.capabilities.targets.includes(target)) {
    const message = `${spec.name} does not support a ${target} target. Name one that does with \`${slot}\`.`;
    throw new CausalError("unsupported", message);
  }
  return { learner, folds: options.folds };
}
