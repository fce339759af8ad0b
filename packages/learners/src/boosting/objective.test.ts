import { Random } from "@causal/core";
import { GradientGrower } from "@causal/trees/engine";
import { expect, it } from "vitest";
import { OBJECTIVES } from "./objective.js";
import { rowArraysFor } from "./rounds.js";

const ROWS = 7;
const sum = (values) => values.reduce((total, value) => total + value, 0);
const ofClass = (hit, chance) => [Number(hit) - chance, chance * (1 - chance)];

/** For one row's target and scores: minus the gradient of one output, and the curvature. */
const DERIVATIVES = {
  squared: (target, [score]) => [target - score, 1],
  logistic: (target, [score]) => ofClass(target === 1, 1 / (1 + Math.exp(-score))),
  softmax: (target, scores, output) =>
    ofClass(target === output, Math.exp(scores[output]) / sum(scores.map(Math.exp))),
};

it.each([
  ["squared", 1],
  ["logistic", 1],
  ["softmax", 4],
])("%s loss labels rows by its derivatives as their scores move", (loss, outputs) => {
  const random = new Random(1, "objective");
  const matrix = { rowCount: ROWS, columnCount: 1, numericCount: 1, bins: new Uint16Array(ROWS) };
  const settings = { depth: 1, leastInChild: 1, ridge: 0, rowArrays: rowArraysFor({ outputs }) };
  const grower = new GradientGrower(matrix, settings);
  const { labels, labelStride, leafOf } = grower;
  const [spare, target, weights, ...kept] = grower.rowArrays;
  target.set(target.map(() => random.integer(Math.max(2, outputs))));
  weights.set(weights.map(() => 0.5 + random.uniform()));
  const targets = { loss, outputs, target, weights };
  const objective = OBJECTIVES[loss];
  for (const values of kept) values.set(objective.keep(targets, 0.3));
  const scores = Array.from(target, () => Array(outputs).fill(0.3));

  for (let turn = 0; turn < 12; turn++) {
    const output = turn % outputs;
    const noise = objective.label(targets, kept, output, { labels, labelStride, spare });
    const wanted = scores.map((own, row) =>
      DERIVATIVES[loss](target[row], own, output).map((value) => weights[row] * value),
    );
    for (const [row, pair] of wanted.entries()) {
      const found = labels.subarray(labelStride * row, labelStride * row + 2);
      expect([...found]).toEqual(pair.map((value) => expect.closeTo(value, 5)));
    }
    const curvature = loss === "squared" ? ROWS : sum(wanted.map(([, bend]) => bend));
    expect((noise * curvature) / sum(wanted.map(([pull]) => pull ** 2))).toBeCloseTo(1, 9);

    const steps = Float32Array.of(2 * random.normal(), 2 * random.normal());
    leafOf.set(leafOf.map(() => random.integer(2)));
    objective.move(kept[output], steps, grower);
    for (const [row, own] of scores.entries()) own[output] += steps[leafOf[row]];
  }
});
