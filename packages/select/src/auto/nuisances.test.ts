import { expect, test } from "vitest";
import { mixArms, withArms } from "./nuisances.js";

const floats = (...values) => Float64Array.from(values);
const arms = [floats(0, 0), floats(4, -4)];
const given = { outcome: floats(0, 0), propensity: [floats(0.5, 0.5)] };

test.each([
  [
    [2, -2],
    [2, -2],
  ],
  [
    [1, -1],
    [1, -1],
  ],
  [
    [9, -9],
    [2, -2],
  ],
  [
    [-3, 3],
    [0, 0],
  ],
])("for outcomes %j, the expected outcome moves towards the arms' to %j", (values, expected) => {
  const study = { outcome: { values: floats(...values) } };
  expect([...withArms(study, given, arms).outcome]).toEqual(expected);
});

test("with three arms, each arm's model counts by its probability", () => {
  const three = { outcome: floats(0), propensity: [floats(0.25), floats(0.25)] };
  const mixed = withArms(
    { outcome: { values: floats(9) } },
    three,
    [2, 4, 8].map((mean) => floats(mean)),
  );
  expect([...mixed.outcome]).toEqual([4]);
});

test("two models of the arms are mixed in the shares that predict the outcome best", () => {
  const study = { treatment: { values: floats(0, 1) }, outcome: { values: floats(1, -1) } };
  const flat = { label: "flat", armOutcomes: [floats(0, 0), floats(0, 0)] };
  const steep = { label: "steep", armOutcomes: [floats(4, 8), floats(8, -4)] };
  const { armOutcomes, shares } = mixArms(study, [flat, steep]);
  expect(Object.fromEntries(shares)).toEqual({ flat: 0.75, steep: 0.25 });
  expect(armOutcomes).toEqual([floats(1, 2), floats(2, -1)]);
  expect(mixArms(study, [{ label: "none" }, steep]).armOutcomes).toBe(steep.armOutcomes);
});
