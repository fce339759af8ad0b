import { kernels, type LayerKernels, layerKernels } from "@causal/kernels";
import type { Activation } from "../model/layers.js";
import { biasOffset, multiplyLayer } from "../model/product.js";
import { type Arena, type Dense, PLANES, type Tensor } from "./arena.js";
import type { Tape } from "./tape.js";

export interface Hidden {
  readonly layers: number;
  readonly units: number;
  readonly activation: Activation;
}

/** Declares hidden layers and then, if `outputs` is given, a linear one. */
export function stack(
  arena: Arena,
  inputs: number,
  { layers, units, activation }: Hidden,
  outputs?: number,
): Dense[] {
  const hidden = Array.from({ length: layers }, (_, at) =>
    arena.layer(at ? units : inputs, units, activation),
  );
  return outputs === undefined
    ? hidden
    : [...hidden, arena.layer(layers ? units : inputs, outputs)];
}

/** Passes rows through layers. In training, a share `dropout` of each hidden layer is left out. */
export function through(
  tape: Tape,
  layers: readonly Dense[],
  input: Tensor,
  dropout: number = 0,
): Tensor {
  return layers.reduce(
    (given, layer) => dense(tape, layer, given, tape.isJudging ? 0 : dropout),
    input,
  );
}

/** Skipping zeros pays once each is skipped in this many columns. */
const SPARSE = { leastColumns: 64, tile: 32 };

function chooseProduct(
  arena: Arena,
  isSparse: boolean | undefined,
  rows: number,
  columns: number,
  depth: number,
): LayerKernels["multiplySingles"] {
  if (!isSparse || columns < SPARSE.leastColumns || columns % SPARSE.tile > 0)
    return layerKernels.multiplySingles;
  arena.needScratch(SPARSE.tile * depth + 2 * rows * (depth + 1));
  return kernels.multiplySparse;
}

function dense(tape: Tape, layer: Dense, input: Tensor, dropout: number): Tensor {
  const { arena } = tape;
  const { rows } = input;
  const isTrained = tape.trained.includes(layer);
  const isSparse = layer.activation === "relu";
  const output = { ...tape.tensor(rows, layer.outputs, isTrained || input.learns), isSparse };
  const slopes = layer.activation && arena.tensor(rows, layer.outputs);
  const plane = tape.isJudging ? PLANES.average : PLANES.weights;
  const isElu = Number(layer.activation === "elu");
  const [inputRow, outputRow] = [4 * input.stride, 4 * output.stride];
  // Another tape's layer must not gather this one's gradient, so its biases' goes to waste.
  const waste = isTrained ? undefined : arena.tensor(1, layer.outputs);
  arena.work += rows * input.stride * output.stride * (output.learns ? 3 : 1);
  const forOutput = chooseProduct(arena, input.isSparse, rows, output.stride, layer.inputs);
  const forWeights = chooseProduct(arena, input.isSparse, layer.inputs, output.stride, rows);
  const forInput = chooseProduct(arena, isSparse, rows, input.stride, layer.outputs);

  function forward(): void {
    const values = arena.valuesOf(output);
    multiplyLayer(
      layer,
      arena.addressOf(layer, plane),
      arena.valuesOf(input),
      values,
      rows,
      arena.panel,
      forOutput,
    );
    if (!slopes) return;
    const seed = dropout > 0 ? arena.random.bits() : 0;
    layerKernels.activate(
      values,
      arena.valuesOf(slopes),
      rows * output.stride,
      isElu,
      dropout,
      seed,
    );
  }

  function backward(): void {
    const gradients = arena.gradientsOf(output);
    const ofWeights = arena.addressOf(layer, PLANES.gradients);
    const ofBiases = waste ? arena.gradientsOf(waste) : ofWeights + 4 * biasOffset(layer);
    kernels.passBack(gradients, slopes ? arena.valuesOf(slopes) : 0, rows, output.stride, ofBiases);
    if (isTrained) {
      // biome-ignore format: ∂weights += inputᵀ × ∂output
      forWeights(
        arena.valuesOf(input), 4, inputRow,
        gradients, outputRow, 4,
        layer.inputs, output.stride, rows,
        ofWeights, outputRow, ofWeights, arena.panel,
      );
    }
    if (input.learns) {
      const ofInput = arena.gradientsOf(input);
      // biome-ignore format: ∂input += ∂output × weightsᵀ
      forInput(
        gradients, outputRow, 4,
        arena.addressOf(layer, plane), 4, outputRow,
        rows, input.stride, layer.outputs,
        ofInput, inputRow, ofInput, arena.panel,
      );
    }
  }

  return tape.record(output, forward, backward);
}
