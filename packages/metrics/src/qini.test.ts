import { Random } from "@causal/core";
import { expect, test } from "vitest";
import { qiniCurve } from "./index.js";

const random = new Random(1, "qini");
const priorities = Array.from({ length: 300 }, () => random.integer(3));
const scores = priorities.map((priority) => priority + random.normal());
const mean = scores.reduce((sum, score) => sum + score) / scores.length;
const near = (value) => expect.closeTo(value, 10);

test("with tied priorities, the curve is the same with the best rows first or last", () => {
  const [first, last] = [-1, 1].map((sign) => {
    const order = [...scores.keys()].sort((a, b) => sign * (scores[a] - scores[b]));
    const sorted = (values) => order.map((row) => values[row]);
    return qiniCurve(sorted(priorities), sorted(scores)).map(({ estimate }) => estimate);
  });
  expect(first).toEqual(last.map(near));
});

test.each([0, 1e-9, -2])("an average effect of %d only tilts the curve", (average) => {
  const moved = scores.map((score) => score - mean + average);
  const curve = qiniCurve(priorities, moved);
  expect(curve.at(-1).estimate).toEqual(near(average));
  expect(curve.at(-1).stdError).toBeGreaterThan(0.05);
  const overRandom = ({ overRandom: { estimate, stdError } }) => [estimate, stdError];
  expect(curve.flatMap(overRandom)).toEqual(
    qiniCurve(priorities, scores).flatMap(overRandom).map(near),
  );
});
