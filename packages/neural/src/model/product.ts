import { type Address, type LayerKernels, layerKernels } from "@causal/kernels";

/** The kernels work on tiles of four rows and eight columns. */
export const TILE_ROWS = 4;
const TILE_COLUMNS = 8;

export function roundUp(count: number, multiple: number): number {
  return Math.ceil(count / multiple) * multiple;
}

/** How far apart the rows of a matrix are, in values. */
export function strideOf(width: number): number {
  return roundUp(Math.max(1, width), TILE_COLUMNS);
}

/** The values of scratch space that a product needs. */
export function panelLength(depth: number): number {
  return TILE_COLUMNS * depth;
}

export interface Shape {
  readonly inputs: number;
  readonly outputs: number;
}

/** In the kernels' memory a layer has a row of weights for each padded input, and then its biases. */
export function biasOffset({ inputs, outputs }: Shape): number {
  return strideOf(inputs) * strideOf(outputs);
}

export function paddedLength(layer: Shape): number {
  return biasOffset(layer) + strideOf(layer.outputs);
}

export type Multiply = LayerKernels["multiplySingles"];

/** Where a layer's operands are in the kernels' memory. */
interface Operands {
  readonly input: Address;
  readonly weights: Address;
  /** The biases, or a row of sums so far for each row. */
  readonly start: Address;
  readonly startsEachRow: boolean;
  readonly output: Address;
  readonly panel: Address;
}

/** output = start + input × weights. A sum that is done in parts has the same bits as one done whole. */
export function multiplyLayer(
  { inputs, outputs }: Shape,
  rows: number,
  { input, weights, start, startsEachRow, output, panel }: Operands,
  multiply: Multiply = layerKernels.multiplySingles,
): void {
  const columns = strideOf(outputs);
  // biome-ignore format: the operands of a product read best in groups
  multiply(
    input, 4 * strideOf(inputs), 4,
    weights, 4 * columns, 4,
    rows, columns, inputs,
    start, startsEachRow ? 4 * columns : 0, output, panel,
  );
}

/** Copies `rows` rows of `width` values between matrices whose rows are different distances apart. */
export function copyRows(
  source: Float32Array,
  from: number,
  sourceStride: number,
  target: Float32Array,
  to: number,
  targetStride: number,
  rows: number,
  width: number,
): void {
  if (width === sourceStride && width === targetStride) {
    target.set(source.subarray(from, from + rows * width), to);
    return;
  }
  for (let row = 0; row < rows; row++, from += sourceStride, to += targetStride) {
    for (let column = 0; column < width; column++) target[to + column] = source[from + column];
  }
}
