import type { Features, TargetKind } from "@causal/core";
import { type Range, splitRange } from "@causal/core/runtime";
import { type Design, designMatrix } from "@causal/learners/predict";
import { sigmoid } from "./functions.js";
import type { Parts, Rows } from "./layers.js";

/** What networks learn is (target − centre) / spread. Classes are left as they are. */
export interface Target {
  readonly kind: TargetKind;
  readonly centre: number;
  readonly spread: number;
}

/** Networks of one architecture, whose predictions are averaged. */
export interface NeuralModel {
  readonly design: Design;
  readonly target: Target;
  /** How many times a generative network draws its noise, if not the usual 16. */
  readonly draws?: number;
  /** The inputs of CEVAE's direct layer. */
  readonly unrelated?: readonly number[];
  readonly networks: readonly Parts[];
}

/** One network's means for some rows, in standard units: one array for each arm or class. */
export type Forward = (parts: Parts, inputs: Rows, model: NeuralModel) => Float64Array[];

/** A network extrapolates along straight lines, so one wild value would give a wild prediction. */
const MOST_DEVIATIONS = 6;
const BLOCK_ROWS = 256;

/** Turns a last layer's output into a mean. */
export function meanOf(output: number, { kind }: Target): number {
  return kind === "binary" ? sigmoid(output) : output;
}

export function blocksOf(rowCount: number): Range[] {
  return splitRange(rowCount, BLOCK_ROWS);
}

export function readInputs(design: Design, features: Features, block: Range): Rows {
  const matrix = designMatrix(design, features, block);
  const values = new Float32Array(matrix.length);
  for (let at = 0; at < values.length; at++) {
    values[at] = Math.max(-MOST_DEVIATIONS, Math.min(MOST_DEVIATIONS, matrix[at]));
  }
  return { count: block.end - block.start, width: design.terms.length, values };
}

/** The networks' average, in the target's units. The `outputs` follow each other. */
export function predictMeans(
  model: NeuralModel,
  features: Features,
  forward: Forward,
  outputs: number,
): Float64Array {
  const { design, target, networks } = model;
  const { rowCount } = features;
  const sums = new Float64Array(outputs * rowCount);
  for (const block of blocksOf(rowCount)) {
    const inputs = readInputs(design, features, block);
    for (const parts of networks) {
      for (const [output, means] of forward(parts, inputs, model).entries()) {
        const at = output * rowCount + block.start;
        for (let row = 0; row < inputs.count; row++) sums[at + row] += means[row];
      }
    }
  }
  return sums.map((sum) => target.centre + (target.spread * sum) / networks.length);
}
