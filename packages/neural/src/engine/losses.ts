// Each loss adds scale × Σ weight × (a row's loss) to its tape. The weights are one column.
import type { TargetKind } from "@causal/core";
import { softmaxRow, softplus } from "@causal/core/runtime";
import { kernels } from "@causal/kernels";
import { LEAST_SPREAD, sigmoid, spreadOf } from "../model/functions.js";
import type { Tensor } from "./arena.js";
import type { Tape } from "./tape.js";

/** Gives the loss of the row at `at`, and adds `weight` × its gradient. Its target is at `wanted`. */
type RowLoss = (
  values: Float32Array,
  gradients: Float32Array,
  at: number,
  wanted: number,
  weight: number,
) => number;

function addLoss(
  tape: Tape,
  outputs: Tensor,
  targets: Tensor,
  weights: Tensor,
  scale: number,
  loss: RowLoss,
): void {
  tape.step(() => {
    const { values, gradients } = tape.arena;
    let total = 0;
    for (let row = 0; row < outputs.rows; row++) {
      const weight = scale * values[weights.at + row * weights.stride];
      total +=
        weight *
        loss(
          values,
          gradients,
          outputs.at + row * outputs.stride,
          targets.at + row * targets.stride,
          weight,
        );
    }
    tape.loss += total;
  });
}

/** The negative log likelihood of a target between 0 and 1, given log odds. */
const logistic: RowLoss = (values, gradients, at, wanted, weight) => {
  gradients[at] += weight * (sigmoid(values[at]) - values[wanted]);
  return softplus(values[at]) - values[wanted] * values[at];
};

const squared: RowLoss = (values, gradients, at, wanted, weight) => {
  const error = values[at] - values[wanted];
  gradients[at] += weight * 2 * error;
  return error * error;
};

/** The target is a class's position. */
function multinomial(classes: number): RowLoss {
  const shares = new Float64Array(classes);
  return (values, gradients, at, wanted, weight) => {
    for (let own = 0; own < classes; own++) shares[own] = values[at + own];
    const logTotal = softmaxRow(shares);
    shares[values[wanted]] -= 1;
    for (let own = 0; own < classes; own++) gradients[at + own] += weight * shares[own];
    return logTotal - values[at + values[wanted]];
  };
}

/** Squared error for a number, and cross-entropy for classes. The target is one column. */
export function targetLoss(
  tape: Tape,
  kind: TargetKind,
  outputs: Tensor,
  target: Tensor,
  weights: Tensor,
  scale: number = 1,
): void {
  const loss =
    kind === "multi-class" ? multinomial(outputs.width) : kind === "binary" ? logistic : squared;
  addLoss(tape, outputs, target, weights, scale, loss);
}

/**
 * −log p(targets) up to a constant, for independent columns that are all Bernoulli or all normal. A
 * row of `outputs` holds each one's log odds, or each one's mean and then each one's spread.
 */
export function likelihoodLoss(
  tape: Tape,
  isBinary: boolean,
  outputs: Tensor,
  targets: Tensor,
  weights: Tensor,
  scale: number,
): void {
  const { width } = targets;
  addLoss(tape, outputs, targets, weights, scale, (values, gradients, at, wanted, weight) => {
    const { byteOffset } = values;
    const gap = gradients.byteOffset - byteOffset;
    return isBinary
      ? kernels.scoreBernoulli(byteOffset + 4 * at, byteOffset + 4 * wanted, width, gap, weight)
      : kernels.scoreNormal(
          byteOffset + 4 * at,
          byteOffset + 4 * wanted,
          width,
          gap,
          weight,
          LEAST_SPREAD,
        );
  });
}

/** The Kullback–Leibler divergence of independent normals from standard ones. */
export function divergenceLoss(tape: Tape, normal: Tensor, weights: Tensor, scale: number): void {
  const width = normal.width / 2;
  addLoss(tape, normal, normal, weights, scale, (values, gradients, first, _wanted, weight) => {
    let total = 0;
    for (let at = first; at < first + width; at++) {
      const mean = values[at];
      const spread = spreadOf(values[at + width]);
      gradients[at] += weight * mean;
      gradients[at + width] += weight * (spread - 1 / spread) * sigmoid(values[at + width]);
      total += (mean * mean + spread * spread - 1) / 2 - Math.log(spread);
    }
    return total;
  });
}

/** weight × the sum of the squares of all of a tensor's values. */
export function squaresPenalty(tape: Tape, tensor: Tensor, weight: number): void {
  tape.step(() => {
    const { values, gradients, penaltyScale } = tape.arena;
    const scale = weight * penaltyScale;
    for (let row = 0; row < tensor.rows; row++) {
      const first = tensor.at + row * tensor.stride;
      for (let at = first; at < first + tensor.width; at++) {
        gradients[at] += 2 * scale * values[at];
        tape.loss += scale * values[at] * values[at];
      }
    }
  });
}
