import { Random } from "@causal/core";
import { range } from "d3-array";
import { describe, expect, it } from "vitest";
import { calibrate, uniformity } from "./checks/calibration.js";
import { MODELS } from "./checks/models.js";

/** This finds gross faults. The benchmark app's `calibration` suite is the long version. */
const PLAN = { runs: 100, seed: 1, burnIn: 80, draws: 2, thinning: 80 };

it.each(Object.keys(MODELS))(
  "ranks a truth from the prior evenly among the draws of %s",
  (name) => {
    const ranks = Object.entries(calibrate(MODELS[name](), PLAN));
    expect(ranks.length).toBeGreaterThan(4);
    expect(ranks.filter(([, own]) => !(uniformity(own) > 1e-5)).map(([key]) => key)).toEqual([]);
  },
);

it("does not rank it evenly among the draws of a chain that has not run", () => {
  const { likelihood } = calibrate(MODELS.bart(), { ...PLAN, burnIn: 0, thinning: 0 });
  expect(uniformity(likelihood)).toBeLessThan(1e-5);
});

describe("the test of uniformity", () => {
  const random = new Random(1, "uniform");
  const sample = (draw) => range(300).map(draw);

  it("rejects uniform values as often as its p-value says", () => {
    const found = range(2000).map(() => uniformity(sample(() => random.uniform())));
    expect(found.filter((p) => p < 0.1).length / 2000).toBeCloseTo(0.1, 1.4);
  });

  it.each([
    ["shifted", () => random.uniform() ** 1.6],
    ["bunched", () => (random.uniform() + random.uniform()) / 2],
  ])("rejects %s values", (_, draw) => {
    expect(uniformity(sample(draw))).toBeLessThan(1e-5);
  });
});
