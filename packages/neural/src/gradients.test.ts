import { Random } from "@causal/core";
import { describe, expect, test } from "vitest";
import { Arena, PLANES } from "./engine/arena.js";
import { stack, through } from "./engine/dense.js";
import { mmdPenalty, wassersteinPenalty } from "./engine/distances.js";
import { divergenceLoss, likelihoodLoss, squaresPenalty, targetLoss } from "./engine/losses.js";
import { normalise, standardise } from "./engine/normalise.js";
import { absolute, asMeans, columns, combine, join, pick, sample } from "./engine/operations.js";
import { squaredDistances } from "./engine/pairs.js";
import { initialise } from "./engine/parameters.js";
import { Tape } from "./engine/tape.js";
import { biasOffset, strideOf } from "./model/product.js";
import { build } from "./training/loop.js";

function fill(arena, { at, rows, width, stride }, draw) {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < width; column++)
      arena.values[at + row * stride + column] = draw(column);
  }
}

/** The places of a tensor's values, or of a layer's weights and biases. */
const cells = (at, rows, width, stride) =>
  Array.from(
    { length: rows * width },
    (_, cell) => at + Math.floor(cell / width) * stride + (cell % width),
  );
const weightsOf = (layer) => [
  ...cells(layer.at, layer.inputs, layer.outputs, strideOf(layer.outputs)),
  ...cells(layer.at + biasOffset(layer), 1, layer.outputs, 0),
];

/** The gradient's relative distance from central differences, with the same noise on every pass. */
function gradientError(tape, values, gradients, places, step = 2e-3) {
  const loss = () => {
    tape.arena.random = new Random(1, "noise");
    return tape.run();
  };
  loss();
  const claimed = places.map((at) => gradients[at]);
  const measured = places.map((at) => {
    const old = values[at];
    const [up, down] = [step, -step].map((change) => {
      values[at] = old + change;
      return loss();
    });
    values[at] = old;
    return (up - down) / (2 * step);
  });
  expect(Math.hypot(...measured)).toBeGreaterThan(1e-3);
  return Math.hypot(...claimed.map((value, at) => value - measured[at])) / Math.hypot(...measured);
}

describe("an operation's gradient matches finite differences", () => {
  const cloud = (points, weights) => ({ points, weights });
  // a is 5 × 6 and b is 7 × 6. An operation that gives tensors is scored against random ones.
  test.each(
    Object.entries({
      join: (tape, { a }) => join(tape, columns(a, 4, 2), a),
      combine: (tape, { a }) => combine(tape, [2, columns(a, 0, 3)], [-0.5, columns(a, 3, 3)]),
      absolute: (tape, { a }) => absolute(tape, a),
      probability: (tape, { a }) => asMeans(tape, "binary", a),
      normalise: (tape, { a }) => normalise(tape, a),
      standardise: (tape, { a, b }) => standardise(tape, [a, b]),
      sample: (tape, { a }) => sample(tape, a),
      pick: (tape, { a, b }) => pick(tape, [a, b], Int32Array.of(3, 6), [0, 1, 0]),
      "squared distances": (tape, { a, b }) => squaredDistances(tape, a, b),
      "squared error": (tape, { a, y, u }) => targetLoss(tape, "continuous", a, y, u, 0.7),
      "logistic loss": (tape, { a, y, u }) => targetLoss(tape, "binary", a, y, u, 0.7),
      "multinomial loss": (tape, { a, y, u }) => targetLoss(tape, "multi-class", a, y, u, 0.7),
      "normal likelihood": (tape, { a, y, u }) => likelihoodLoss(tape, false, a, y, u, 0.7),
      "Bernoulli likelihood": (tape, { a, y, u }) => likelihoodLoss(tape, true, a, y, u, 0.7),
      divergence: (tape, { a, u }) => divergenceLoss(tape, a, u, 0.7),
      MMD: (tape, { a, b, u, v }) => mmdPenalty(tape, cloud(a, u), cloud(b, v), 0.7),
      Wasserstein: (tape, { a, b, u, v }) =>
        wassersteinPenalty(tape, cloud(a, u), cloud(b, v), 0.7, 500),
    }),
  )("%s", (_, operation) => {
    const arena = new Arena();
    const tape = new Tape(arena);
    const [a, b] = [5, 7].map((rows) => tape.tensor(rows, 6, true));
    const [u, v, y] = [arena.tensor(5, 1), arena.tensor(7, 1), arena.tensor(5, 3)];
    const aims = [operation(tape, { a, b, u, v, y }) ?? []].flat().map((result) => {
      const aim = arena.tensor(result.rows, result.width);
      squaresPenalty(tape, combine(tape, [1, result], [-1, aim]), 0.7);
      return aim;
    });
    arena.open();
    arena.penaltyScale = 0.6;
    const random = new Random(2, "values");
    for (const tensor of [a, b, ...aims]) fill(arena, tensor, () => 0.5 * random.normal());
    for (const tensor of [u, v]) fill(arena, tensor, () => random.uniform());
    fill(arena, y, () => random.integer(2));
    const places = [a, b].flatMap(({ at, rows, width, stride }) => cells(at, rows, width, stride));
    expect(gradientError(tape, arena.values, arena.gradients, places)).toBeLessThan(2e-3);
  });
});

function layerError(tape, layer, step) {
  const { arena } = tape;
  const gradients = arena.plane(PLANES.gradients).fill(0);
  const places = weightsOf(layer).filter(
    (_, at, all) => at % Math.ceil(all.length / 60) === 0 || at === all.length - 1,
  );
  return gradientError(tape, arena.plane(PLANES.weights), gradients, places, step);
}

/** Weights large enough that every layer matters. */
function randomise(arena, random) {
  arena.open();
  initialise(arena, random);
  const weights = arena.plane(PLANES.weights);
  for (const layer of arena.layers) {
    for (const at of weightsOf(layer)) weights[at] += random.normal() / Math.sqrt(2 * layer.inputs);
  }
}

test.each([
  ["elu", 11, 0],
  ["elu", 11, 0.3],
  ["relu", 11, 0.3],
  ["relu", 64, 0],
])(
  "the gradient of %s layers of %i units with dropout %f matches finite differences",
  (activation, units, dropout) => {
    const arena = new Arena();
    const layers = stack(arena, 5, { layers: 2, units, activation }, 3);
    const tape = new Tape(arena, layers);
    const inputs = arena.tensor(7, 5);
    squaresPenalty(tape, through(tape, layers, inputs, dropout), 1);
    const random = new Random(3, "values");
    randomise(arena, random);
    fill(arena, inputs, () => random.normal());
    // A short step seldom crosses ReLU's corner.
    for (const layer of layers) expect(layerError(tape, layer, 5e-4)).toBeLessThan(0.01);
  },
);

describe.each(["continuous", "binary"])("with a %s outcome", (kind) => {
  const settings = { layers: 2, headLayers: 1, units: 5, activation: "elu", dropout: 0.1 };
  test.each([
    ["mlp", {}],
    ["tarnet", {}],
    ["cfr", { distance: "wasserstein", balance: 1, sinkhornIterations: 300 }],
    ["cfr", { distance: "mmd", balance: 3 }],
    ["site", { similarity: 3, balance: 1 }],
    ["ganite", { factualWeight: 1, imputedWeight: 1, blur: 0.3 }],
    ["cevae", { latent: 2 }],
  ])("every objective of %s %j has its gradient in every layer", (method, own) => {
    const { arena, arms, objectives } = build({
      method,
      settings: { ...settings, ...own },
      problem: { kind, outputs: 1, lows: [undefined, -0.3, undefined], unrelated: [2] },
      arms: [
        { rows: 7, share: 0.6 },
        { rows: 6, share: 0.4 },
      ],
    });
    const random = new Random(4, "values");
    randomise(arena, random);
    for (const { inputs, target, weights, propensity } of arms) {
      fill(arena, inputs, (column) => (column === 1 ? random.integer(2) - 0.3 : random.normal()));
      fill(arena, target, () => (kind === "binary" ? random.integer(2) : random.normal()));
      fill(arena, weights, () => random.uniform() / 3);
      fill(arena, propensity, () => random.uniform());
    }
    for (const [at, tape] of objectives.entries()) {
      // A tape may read what the one before it has begun.
      const run = () =>
        objectives
          .slice(Math.max(0, at - 1), at + 1)
          .map((own) => own.run())
          .at(-1);
      for (const layer of tape.trained)
        expect(layerError({ arena, run }, layer, 1e-3)).toBeLessThan(0.01);
    }
  });
});
