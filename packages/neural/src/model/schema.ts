// Checks models read from a file, so that prediction cannot leave its arrays.
import { holds } from "@causal/core/predict";
import { designSchema } from "@causal/learners/predict";
import * as z from "zod/mini";
import { ACTIVATIONS, type Layer, type Parts } from "./layers.js";
import type { NeuralModel } from "./model.js";

export const MOST_UNITS = 1024;
/** Hidden layers in one stack. */
export const MOST_LAYERS = 8;

/** Opposite pairs, for each value of a binary outcome. */
export const DRAWS = { multiple: 4, most: 256 } as const;

const finite = z.instanceof(Float32Array).check(holds((values) => values.every(Number.isFinite)));

const layer = z
  .object({
    inputs: z.int().check(z.gte(0)),
    outputs: z.int().check(z.gte(1), z.lte(MOST_UNITS)),
    activation: z.optional(z.enum(ACTIVATIONS)),
    weights: finite,
    biases: finite,
  })
  .check(
    holds(
      ({ inputs, outputs, weights, biases }) =>
        weights.length === inputs * outputs && biases.length === outputs,
    ),
  );

const stack = z.array(layer).check(z.minLength(1), z.maxLength(MOST_LAYERS + 1));

/** The width that comes out of a stack, or NaN if it is absent or its layers do not join up. */
function widthAfter(layers: readonly Layer[] | undefined, width: number): number {
  return (
    layers?.reduce(
      (given, { inputs, outputs }) => (inputs === given ? outputs : Number.NaN),
      width,
    ) ?? Number.NaN
  );
}

function modelSchema(
  isWired: (parts: Parts, terms: number, model: NeuralModel) => boolean,
): z.ZodMiniType<NeuralModel> {
  return z
    .object({
      design: designSchema,
      target: z.object({
        kind: z.enum(["continuous", "binary", "multi-class"]),
        centre: z.number(),
        spread: z.number().check(z.gte(0)),
      }),
      draws: z.optional(
        z.int().check(z.positive(), z.lte(DRAWS.most), z.multipleOf(DRAWS.multiple)),
      ),
      unrelated: z.optional(z.array(z.int().check(z.gte(0)))),
      networks: z.array(z.record(z.string(), stack)).check(z.minLength(1)),
    })
    .check(
      holds((model) =>
        model.networks.every((parts) => isWired(parts, model.design.terms.length, model)),
      ),
    );
}

export const mlpSchema: z.ZodMiniType<NeuralModel> = modelSchema(
  ({ layers }, terms, { target, networks }) =>
    widthAfter(layers, terms) ===
    (target.kind === "multi-class" ? widthAfter(networks[0].layers, terms) : 1),
);

export const headsSchema: z.ZodMiniType<NeuralModel> = modelSchema((parts, terms) =>
  [parts.control, parts.treated].every(
    (head) => widthAfter(head, widthAfter(parts.representation, terms)) === 1,
  ),
);

export const ganiteSchema: z.ZodMiniType<NeuralModel> = modelSchema(({ generator }, terms) => {
  const inputs = generator?.[0]?.inputs;
  return inputs >= terms && widthAfter(generator, inputs) === 2;
});

export const cevaeSchema: z.ZodMiniType<NeuralModel> = modelSchema(
  (parts, terms, { unrelated = [] }) => {
    const causes = parts.control?.[0]?.inputs;
    const latent = causes - (parts.direct ? widthAfter(parts.direct, unrelated.length) : 0);
    const [auxiliary, encoded] = [
      widthAfter(parts.auxiliary, terms),
      widthAfter(parts.encoder, terms + 1),
    ];
    return (
      unrelated.every((input) => input < terms) &&
      widthAfter(parts.treatment, terms) === 1 &&
      [parts.auxiliaryControl, parts.auxiliaryTreated].every(
        (head) => widthAfter(head, auxiliary) === 2,
      ) &&
      [parts.encoderControl, parts.encoderTreated].every(
        (head) => widthAfter(head, encoded) === 2 * latent,
      ) &&
      [parts.control, parts.treated].every((head) => widthAfter(head, causes) === 2)
    );
  },
);
