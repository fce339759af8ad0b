// What each method's fitted layers predict. The files in ../methods say what the layers are.
import { Random, softmax } from "@causal/core/runtime";
import { sigmoid, spreadOf } from "./functions.js";
import { applyLayers, emptyRows, givenInputs, type Rows } from "./layers.js";
import { type Forward, meanOf, type Target } from "./model.js";
import { copyRows } from "./product.js";

/** Draws of a generative network's noise. They come in opposite pairs, and are the same for all rows. */
const USUAL_DRAWS = 16;

export const forwardMlp: Forward = ({ layers }, inputs, { target }) => {
  const outputs = applyLayers(layers, inputs);
  const columns = Array.from({ length: outputs.width }, (_, column) =>
    means(outputs, column, target),
  );
  return target.kind === "multi-class" ? softmax(columns) : columns;
};

/** TARNet, CFR and SITE differ only in how they are trained. */
export const forwardHeads: Forward = ({ representation, control, treated }, inputs, { target }) => {
  const shared = applyLayers(representation, inputs);
  return [control, treated].map((head) => means(applyLayers(head, shared), 0, target));
};

/** The mean of the effect block's generator over its noise. */
export const forwardGanite: Forward = ({ generator }, inputs, { target, draws = USUAL_DRAWS }) => {
  const { count, width } = inputs;
  const generate = givenInputs(generator, inputs);
  const noises = emptyRows(count, generator[0].inputs - width);
  const random = new Random(0, "draws");
  const sums = [new Float64Array(count), new Float64Array(count)];
  for (const noise of oppositePairs(draws, noises.width, () => 2 * random.uniform() - 1)) {
    copyRows(noise, 0, 0, noises.values, 0, noises.width, count, noises.width);
    const outputs = generate(noises);
    for (const [arm, sum] of sums.entries())
      addScaled(sum, means(outputs, arm, target), () => 1 / draws);
  }
  return sums;
};

/** E[y | x, do(t)] = Σ q(t′ | x) ∫∫ q(y′ | x, t′) q(z | x, t′, y′) E[y | t, z] dy′ dz. */
export const forwardCevae: Forward = (parts, inputs, model) => {
  const { target, draws = USUAL_DRAWS, unrelated = [] } = model;
  const { count } = inputs;
  const direct = parts.direct
    ? applyLayers(parts.direct, chooseColumns(inputs, unrelated))
    : emptyRows(count, 0);
  const heads = [parts.control, parts.treated].map((head) => givenInputs(head, direct));
  const propensity = Float64Array.from(applyLayers(parts.treatment, inputs).values, sigmoid);
  const shared = applyLayers(parts.auxiliary, inputs);
  const outcome = emptyRows(count, 1);
  const latent = emptyRows(count, parts.control[0].inputs - direct.width);
  const random = new Random(0, "draws");
  const sums = [new Float64Array(count), new Float64Array(count)];
  const isBinary = target.kind === "binary";

  for (const [arm, name] of ["Control", "Treated"].entries()) {
    const guess = applyLayers(parts[`auxiliary${name}`], shared).values;
    const encode = givenInputs([...parts.encoder, ...parts[`encoder${name}`]], inputs);
    for (const [draw, noise] of oppositePairs(draws, latent.width + 1, () =>
      random.normal(),
    ).entries()) {
      // A binary outcome is summed over: half of the pairs have each value, weighted by its chance.
      const isOne = draw < draws / 2;
      const share = (row: number): number =>
        ((arm ? propensity[row] : 1 - propensity[row]) / draws) *
        (isBinary ? 2 * sigmoid(isOne ? guess[2 * row] : -guess[2 * row]) : 1);
      for (let row = 0; row < count; row++) {
        outcome.values[row] = isBinary
          ? Number(isOne)
          : guess[2 * row] + spreadOf(guess[2 * row + 1]) * noise[latent.width];
      }
      drawNormal(encode(outcome), noise, latent);
      for (const [given, head] of heads.entries()) {
        addScaled(sums[given], means(head(latent), 0, target), share);
      }
    }
  }
  return sums;
};

function means({ count, width, values }: Rows, column: number, target: Target): Float64Array {
  const result = new Float64Array(count);
  for (let row = 0; row < count; row++) result[row] = meanOf(values[row * width + column], target);
  return result;
}

function chooseColumns({ count, width, values }: Rows, chosen: readonly number[]): Rows {
  const result = emptyRows(count, chosen.length);
  for (const [at, column] of chosen.entries()) {
    copyRows(values, column, width, result.values, at, chosen.length, count, 1);
  }
  return result;
}

function oppositePairs(draws: number, width: number, draw: () => number): Float32Array[] {
  const half = Array.from({ length: draws / 2 }, () => new Float32Array(width).map(draw));
  return half.flatMap((noise) => [noise, noise.map((value) => -value)]);
}

/** Each row of `normal` holds the means and then the spreads. */
function drawNormal(normal: Rows, noise: Float32Array, { count, width, values }: Rows): void {
  for (let row = 0; row < count; row++) {
    for (let column = 0, at = row * normal.width; column < width; column++, at++) {
      values[row * width + column] =
        normal.values[at] + spreadOf(normal.values[at + width]) * noise[column];
    }
  }
}

function addScaled(sums: Float64Array, values: Float64Array, share: (row: number) => number): void {
  for (let row = 0; row < sums.length; row++) sums[row] += share(row) * values[row];
}
