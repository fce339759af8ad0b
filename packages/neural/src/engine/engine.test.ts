import { Random } from "@causal/core";
import { expect, test } from "vitest";
import { applyLayers, givenInputs } from "../model/layers.js";
import { Arena, PLANES } from "./arena.js";
import { begin, finish, stack, through } from "./dense.js";
import { mmdPenalty, wassersteinPenalty } from "./distances.js";
import { likelihoodLoss, squaresPenalty } from "./losses.js";
import { constant, drawn, join } from "./operations.js";
import { descend, initialise, saveLayer } from "./parameters.js";
import { Tape } from "./tape.js";

const read = ({ values }, { at, rows, width, stride }) =>
  Array.from({ length: rows }, (_, row) => [
    ...values.subarray(at + row * stride, at + row * stride + width),
  ]);

test.each([
  ["elu", 13, (x) => (x > 0 ? x : Math.expm1(x))],
  ["relu", 96, (x) => Math.max(0, x)],
])(
  "%s layers of %i units give the plain sums, in training and once saved",
  (activation, units, activate) => {
    const arena = new Arena();
    const layers = stack(arena, 3, { layers: 2, units, activation }, 2);
    const tape = new Tape(arena, layers);
    const inputs = drawn(tape, 9, 3, (random) => 3 * random.normal());
    const outputs = through(tape, layers, inputs);
    arena.open();
    initialise(arena, new Random(1, "weights"));
    tape.run();
    const [given, found] = [read(arena, inputs), read(arena, outputs).flat()];
    const saved = layers.map((layer) => saveLayer(layer, arena.plane(PLANES.weights)));

    const pass = (row, { weights, biases, outputs: width, activation: own }) =>
      Array.from(biases, (bias, unit) => {
        const sum = row.reduce(
          (total, value, input) => total + value * weights[input * width + unit],
          bias,
        );
        return own ? activate(sum) : sum;
      });
    expect(found).toEqual(
      given.flatMap((row) => saved.reduce(pass, row)).map((value) => expect.closeTo(value, 5)),
    );
    expect([
      ...applyLayers(saved, { count: 9, width: 3, values: Float32Array.from(given.flat()) }).values,
    ]).toEqual(found);
  },
);

test("a pass in two parts has the bits of a whole one, in outputs, gradients and once saved", () => {
  const pass = (isWhole) => {
    const arena = new Arena();
    const source = arena.layer(1, 3);
    const layers = stack(arena, 13, { layers: 1, units: 9, activation: "elu" }, 2);
    const tape = new Tape(arena, arena.layers);
    const [known, seed] = [10, 1].map((width) =>
      drawn(tape, 7, width, (random) => random.normal()),
    );
    const others = through(tape, [source], seed);
    const outputs = isWhole
      ? through(tape, layers, join(tape, known, others))
      : finish(tape, begin(tape, layers, known), [others]);
    squaresPenalty(tape, outputs, 1);
    arena.open();
    initialise(arena, new Random(1, "weights"));
    tape.run();
    const gradients = [...arena.plane(PLANES.gradients)];
    const saved = layers.map((layer) => saveLayer(layer, arena.plane(PLANES.weights)));
    const [first, second, found] = [known, others, outputs].map((tensor) => ({
      count: 7,
      width: tensor.width,
      values: Float32Array.from(read(arena, tensor).flat()),
    }));
    expect(givenInputs(saved, first)(second)).toEqual(found);
    return { found, gradients };
  };
  expect(pass(false)).toEqual(pass(true));
});

test.each([-30, -3, 0, 0.4, 30])("likelihoods have their closed forms at an output of %f", (x) => {
  const loss = (isBinary) => {
    const tape = new Tape(new Arena());
    const [outputs, targets] = [drawn(tape, 1, 10, () => x), drawn(tape, 1, 5, () => 1)];
    likelihoodLoss(tape, isBinary, outputs, targets, constant(tape, 1, 0.2), 1);
    tape.arena.open();
    return tape.run();
  };
  const spread = 0.02 + Math.log1p(Math.exp(x));
  expect(loss(true)).toBeCloseTo(Math.log1p(Math.exp(-x)), 5);
  expect(loss(false) / (Math.log(spread) + ((x - 1) / spread) ** 2 / 2)).toBeCloseTo(1, 4);
});

test("dropout leaves out its share of units, and keeps their mean", () => {
  const arena = new Arena();
  const layers = [arena.layer(1, 40, "relu")];
  const tape = new Tape(arena, layers);
  const outputs = through(tape, layers, constant(tape, 500, 1), 0.25);
  arena.open();
  arena.plane(PLANES.weights).fill(1, 0, 40);
  tape.run();
  const values = read(arena, outputs).flat();
  expect(values.filter((value) => value === 0).length / values.length).toBeCloseTo(0.25, 1.7);
  expect(Math.max(...values)).toBeCloseTo(4 / 3, 5);
});

test("a step follows Adam's equations, with decay on the weights alone", () => {
  const arena = new Arena();
  const tape = new Tape(arena, [arena.layer(1, 1)]);
  arena.open();
  const [weights, gradients] = [arena.plane(PLANES.weights), arena.plane(PLANES.gradients)];
  const own = [
    { at: 0, decay: 0.5 },
    { at: 64, decay: 0 },
  ].map((one) => ({ ...one, value: 0, first: 0, second: 0 }));
  for (let step = 1; step <= 20; step++) {
    for (const one of own) {
      gradients[one.at] = Math.sin(step);
      const gradient = Math.sin(step) + one.decay * one.value;
      one.first = 0.9 * one.first + 0.1 * gradient;
      one.second = 0.999 * one.second + 0.001 * gradient ** 2;
      one.value -=
        (0.1 * one.first) / (1 - 0.9 ** step) / Math.sqrt(one.second / (1 - 0.999 ** step));
    }
    descend(tape, step, 0.1, 0.5);
  }
  for (const { at, value } of own) expect(weights[at]).toBeCloseTo(value, 5);
});

test("between two points 3 apart, the distances have their closed forms", () => {
  const distance = (penalty) => {
    const tape = new Tape(new Arena());
    const at = (place) => ({ points: constant(tape, 5, place), weights: constant(tape, 5, 2) });
    penalty(tape, at(-1), at(2), 1, 10);
    tape.arena.open();
    return tape.run();
  };
  expect(distance(wassersteinPenalty)).toBeCloseTo(3, 4);
  expect(distance(mmdPenalty)).toBeCloseTo(2 - 2 * Math.exp(-4.5), 6);
});
