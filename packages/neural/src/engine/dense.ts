import { type Address, kernels, layerKernels } from "@causal/kernels";
import type { Activation } from "../model/layers.js";
import { biasOffset, type Multiply, multiplyLayer } from "../model/product.js";
import { type Arena, type Dense, PLANES, type Tensor } from "./arena.js";
import { join } from "./operations.js";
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
  return layers.reduce((given, layer) => dense(tape, layer, given, dropout), input);
}

/** Layers whose first inputs are a batch's covariates, and those inputs' part of the first sums. */
export interface Begun {
  readonly layers: readonly Dense[];
  readonly covariates: Tensor;
  readonly sums: Tensor;
}

/**
 * On a wide table this product is most of a pass. Any later tape may `finish` from it, until the
 * layers take a step or the batch changes.
 */
export function begin(tape: Tape, layers: readonly Dense[], covariates: Tensor): Begun {
  const { arena } = tape;
  const [layer] = layers;
  const sums = arena.tensor(covariates.rows, layer.outputs);
  arena.work += covariates.rows * covariates.stride * sums.stride;
  tape.step(() => multiplyPart(tape, layer, covariates, sums));
  return { layers, covariates, sums };
}

/** As `through`, for the covariates and the `others` side by side. */
export function finish(
  tape: Tape,
  begun: Begun,
  others: readonly Tensor[],
  dropout: number = 0,
): Tensor {
  const [first, ...rest] = begun.layers;
  return through(tape, rest, dense(tape, first, join(tape, ...others), dropout, begun), dropout);
}

/** How many bytes into a layer the weights of the inputs after the covariates start. */
function bytesAfter(begun?: Begun): number {
  return begun ? 4 * begun.covariates.width * begun.sums.stride : 0;
}

function weightsOf({ arena, isJudging }: Tape, layer: Dense): Address {
  return arena.addressOf(layer, isJudging ? PLANES.average : PLANES.weights);
}

/** output = the biases, or the sums that were begun, + input × its own rows of the weights. */
function multiplyPart(
  tape: Tape,
  layer: Dense,
  input: Tensor,
  output: Tensor,
  begun?: Begun,
  multiply?: Multiply,
): void {
  const { arena } = tape;
  const weights = weightsOf(tape, layer);
  const operands = {
    input: arena.valuesOf(input),
    weights: weights + bytesAfter(begun),
    start: begun ? arena.valuesOf(begun.sums) : weights + 4 * biasOffset(layer),
    startsEachRow: begun !== undefined,
    output: arena.valuesOf(output),
    panel: arena.panel,
  };
  multiplyLayer({ inputs: input.width, outputs: layer.outputs }, input.rows, operands, multiply);
}

/** Skipping zeros pays once each is skipped in this many columns. */
const SPARSE = { leastColumns: 64, tile: 32 };

function chooseProduct(
  arena: Arena,
  isSparse: boolean | undefined,
  rows: number,
  columns: number,
  depth: number,
): Multiply {
  if (!isSparse || columns < SPARSE.leastColumns || columns % SPARSE.tile > 0)
    return layerKernels.multiplySingles;
  arena.needScratch(SPARSE.tile * depth + 2 * rows * (depth + 1));
  return kernels.multiplySparse;
}

function dense(tape: Tape, layer: Dense, input: Tensor, share: number, begun?: Begun): Tensor {
  const { arena } = tape;
  const { rows } = input;
  const isTrained = tape.trained.includes(layer);
  const isSparse = layer.activation === "relu";
  const output = { ...tape.tensor(rows, layer.outputs, isTrained || input.learns), isSparse };
  const slopes = layer.activation && arena.tensor(rows, layer.outputs);
  const dropout = tape.isJudging ? 0 : share;
  const isElu = Number(layer.activation === "elu");
  const [inputRow, outputRow] = [4 * input.stride, 4 * output.stride];
  // Another tape's layer must not gather this one's gradient, so its biases' goes to waste.
  const waste = isTrained ? undefined : arena.tensor(1, layer.outputs);
  arena.work += rows * input.stride * output.stride * (output.learns ? 3 : 1);
  if (begun && isTrained) arena.work += rows * begun.covariates.stride * output.stride;
  const forOutput = chooseProduct(arena, input.isSparse, rows, output.stride, input.width);
  const forWeights = chooseProduct(arena, input.isSparse, input.width, output.stride, rows);
  const forInput = chooseProduct(arena, isSparse, rows, input.stride, layer.outputs);

  function forward(): void {
    multiplyPart(tape, layer, input, output, begun, forOutput);
    if (!slopes) return;
    const seed = dropout > 0 ? arena.random.bits() : 0;
    layerKernels.activate(
      arena.valuesOf(output),
      arena.valuesOf(slopes),
      rows * output.stride,
      isElu,
      dropout,
      seed,
    );
  }

  /** ∂weights += givenᵀ × ∂output. The padding of `given` adds zeros to what follows its weights. */
  function passToWeights(given: Tensor, ofWeights: Address, multiply: Multiply): void {
    // biome-ignore format: the operands of a product read best in groups
    multiply(
      arena.valuesOf(given), 4, 4 * given.stride,
      arena.gradientsOf(output), outputRow, 4,
      given.width, output.stride, rows,
      ofWeights, outputRow, ofWeights, arena.panel,
    );
  }

  function backward(): void {
    const gradients = arena.gradientsOf(output);
    const ofWeights = arena.addressOf(layer, PLANES.gradients);
    const ofBiases = waste ? arena.gradientsOf(waste) : ofWeights + 4 * biasOffset(layer);
    kernels.passBack(gradients, slopes ? arena.valuesOf(slopes) : 0, rows, output.stride, ofBiases);
    if (isTrained) {
      if (begun) passToWeights(begun.covariates, ofWeights, layerKernels.multiplySingles);
      passToWeights(input, ofWeights + bytesAfter(begun), forWeights);
    }
    if (input.learns) {
      const ofInput = arena.gradientsOf(input);
      // biome-ignore format: ∂input += ∂output × weightsᵀ
      forInput(
        gradients, outputRow, 4,
        weightsOf(tape, layer) + bytesAfter(begun), 4, outputRow,
        rows, input.stride, layer.outputs,
        ofInput, inputRow, ofInput, arena.panel,
      );
    }
  }

  return tape.record(output, forward, backward);
}
