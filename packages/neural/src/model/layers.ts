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

/** Passes rows through layers. A row's result has the same bits whatever rows come with it. */
export function applyLayers(layers: readonly Layer[], { count, width, values }: Rows): Rows {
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
  for (const layer of layers) {
    const { inputs, outputs, activation } = layer;
    const stride = strideOf(outputs);
    weights.fill(0, 0, paddedLength(layer)).set(layer.biases, biasOffset(layer));
    copyRows(layer.weights, 0, outputs, weights, 0, stride, inputs, outputs);
    multiplyLayer(
      layer,
      weights.byteOffset,
      input.byteOffset,
      output.byteOffset,
      count,
      panel.byteOffset,
    );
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
