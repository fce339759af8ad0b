// A network's parameters from first to last: drawn at random, moved by Adam, and saved.
import type { Random } from "@causal/core/runtime";
import { kernels } from "@causal/kernels";
import type { Layer } from "../model/layers.js";
import { biasOffset, copyRows, strideOf } from "../model/product.js";
import { type Arena, type Dense, PLANES } from "./arena.js";
import type { Tape } from "./tape.js";

/** How much of the way each of Adam's moments moves in a step: 1 − β₁ and 1 − β₂. */
const FIRST_SHARE = 0.1;
const SECOND_SHARE = 0.001;
/** The saved weights are a running average over about this many steps, which removes most of their jitter. */
const AVERAGED_STEPS = 100;
/** A linear layer starts small, so that a network starts near the mean. */
const LINEAR_GAIN = 0.1;

/** Uniform weights of variance 1 / inputs, and no biases. */
export function initialise(arena: Arena, random: Random): void {
  const weights = arena.plane(PLANES.weights);
  for (const { at, inputs, outputs, activation } of arena.layers) {
    const bound = Math.sqrt(3 / inputs) * (activation ? 1 : LINEAR_GAIN);
    for (let input = 0; input < inputs; input++) {
      for (let output = 0; output < outputs; output++) {
        weights[at + input * strideOf(outputs) + output] = bound * (2 * random.uniform() - 1);
      }
    }
  }
}

/** Step number `step`, from 1, of Adam (Kingma and Ba 2015) on a tape's layers. Biases do not decay. */
export function descend(
  { arena, trained }: Tape,
  step: number,
  learningRate: number,
  decay: number,
): void {
  const rate =
    (learningRate * Math.sqrt(1 - (1 - SECOND_SHARE) ** step)) / (1 - (1 - FIRST_SHARE) ** step);
  const averageShare = Math.max(1 / AVERAGED_STEPS, 5 / (step + 4));
  const plane = 4 * arena.planeLength;
  for (const layer of trained) {
    const weights = arena.addressOf(layer, PLANES.weights);
    const count = biasOffset(layer);
    const own = decay * layer.decay;
    kernels.stepAdam(weights, plane, count, rate, own, FIRST_SHARE, SECOND_SHARE, averageShare);
    kernels.stepAdam(
      weights + 4 * count,
      plane,
      strideOf(layer.outputs),
      rate,
      0,
      FIRST_SHARE,
      SECOND_SHARE,
      averageShare,
    );
  }
}

/** A layer as a model keeps it, from one plane of parameters. */
export function saveLayer(layer: Dense, plane: Float32Array): Layer {
  const { at, inputs, outputs, activation } = layer;
  const weights = new Float32Array(inputs * outputs);
  copyRows(plane, at, strideOf(outputs), weights, 0, outputs, inputs, outputs);
  const biases = plane.slice(at + biasOffset(layer), at + biasOffset(layer) + outputs);
  return { inputs, outputs, ...(activation && { activation }), weights, biases };
}
