import { expect, test } from "vitest";
import { withArms } from "./nuisances.js";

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
  const study = { treatment: { kind: "binary" }, outcome: { values: floats(...values) } };
  expect([...withArms(study, given, arms).outcome]).toEqual(expected);
});
