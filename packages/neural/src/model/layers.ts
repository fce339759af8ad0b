import { layerKernels, reserve } from "@causal/kernels";
import {
  biasOffset,
  copyRows,
  multiplyLayer,
  paddedLength,
  panelLength,
  roundUp,
  type Shape,
  strideOf,
  TILE_ROWS,
} from "./product.js";

export const ACTIVATIONS = ["elu", "relu"] as const;

export type Activation = (typeof ACTIVATIONS)[number];

/** A fitted dense layer. Without an activation it is linear. */
export interface Layer extends Shape {
  readonly activation?: Activation;
  /** For each input, its weight in each output. */
  readonly weights: Float32Array;
  readonly biases: Float32Array;
}

/** One network's stacks of layers, by name. */
export type Parts = Readonly<Record<string, readonly Layer[]>>;

/** Values, row after row. */
export interface Rows {
  readonly count: number;
  readonly width: number;
  readonly values: Float32Array;
}

export function emptyRows(count: number, width: number): Rows {
  return { count, width, values: new Float32Array(count * width) };
}

/**
 * Passes rows through layers. A row's result has the same bits whatever rows come with it. `sums`
 * take the place of the first layer's biases.
 */
export function applyLayers(
  layers: readonly Layer[],
  { count, width, values }: Rows,
  sums?: Rows,
): Rows {
  const widest = strideOf(Math.max(width, ...layers.map(({ outputs }) => outputs)));
  const length = roundUp(count, TILE_ROWS) * widest;
  const { weights, panel, ...buffers } = reserve({
    weights: [Float32Array, Math.max(...layers.map(paddedLength))],
    panel: [Float32Array, panelLength(widest)],
    input: [Float32Array, length],
    output: [Float32Array, length],
  });
  let { input, output } = buffers;
  copyRows(values, 0, width, input, 0, strideOf(width), count, width);
  for (const [depth, layer] of layers.entries()) {
    const { inputs, outputs, activation } = layer;
    const stride = strideOf(outputs);
    weights.fill(0, 0, paddedLength(layer)).set(layer.biases, biasOffset(layer));
    copyRows(layer.weights, 0, outputs, weights, 0, stride, inputs, outputs);
    const begun = depth === 0 ? sums : undefined;
    if (begun) copyRows(begun.values, 0, outputs, output, 0, stride, count, outputs);
    multiplyLayer(layer, count, {
      input: input.byteOffset,
      weights: weights.byteOffset,
      start: begun ? output.byteOffset : weights.byteOffset + 4 * biasOffset(layer),
      startsEachRow: begun !== undefined,
      output: output.byteOffset,
      panel: panel.byteOffset,
    });
    if (activation) {
      // The slopes are not wanted, and overwrite the spent input.
      const isElu = Number(activation === "elu");
      layerKernels.activate(output.byteOffset, input.byteOffset, count * stride, isElu, 0, 0);
    }
    [input, output] = [output, input];
  }
  const result = emptyRows(count, layers[layers.length - 1].outputs);
  copyRows(input, 0, strideOf(result.width), result.values, 0, result.width, count, result.width);
  return result;
}

/** Layers whose first inputs are `known`, as a function of the others. The known part is multiplied once. */
export function givenInputs(
  [first, ...rest]: readonly Layer[],
  known: Rows,
): (others: Rows) => Rows {
  const part = (start: number, end: number): Layer => ({
    ...first,
    inputs: end - start,
    weights: first.weights.subarray(start * first.outputs, end * first.outputs),
  });
  const sums = applyLayers([{ ...part(0, known.width), activation: undefined }], known);
  const remaining = [part(known.width, first.inputs), ...rest];
  return (others) => applyLayers(remaining, others, sums);
}
