import { withContext } from "@causal/core";
import { expect, test } from "vitest";
import { aggregationWeights, softmaxWeights } from "../ensemble/weights.js";
import { INLINE } from "../study.fixture.js";
import { fitConstant } from "./constant-effect.js";
import { targetLoss } from "./effect-loss.js";
import { pairedDifference, rowLosses } from "./paired.js";

const of = (...values) => Float64Array.from(values);
const close = (...values) => values.map((value) => expect.closeTo(value, 6));

test("a row's loss is the mean over its contrasts", () => {
  const errors = targetLoss([of(1, 2), of(3, 4)]).errors([of(0, 0), of(0, 2)]);
  expect([...rowLosses(errors, 2)]).toEqual([5, 4]);
});

test("a paired error is the usual one, and copies within clusters or weightless rows leave it", () => {
  // The gaps 1, 2 and 6 have variance 7.
  const expected = { difference: expect.closeTo(3), stdError: expect.closeTo(Math.sqrt(7 / 3), 9) };
  const against = (gaps, sample) =>
    pairedDifference(
      gaps,
      gaps.map(() => 0),
      { rowCount: gaps.length, ...sample },
    );
  const clusters = { codes: Int32Array.of(0, 0, 1, 1, 2, 2), count: 3 };
  expect(against(of(1, 2, 6))).toEqual(expected);
  expect(against(of(1, 1, 2, 2, 6, 6), { clusters })).toEqual(expected);
  expect(against(of(1, 2, 6, 99), { weights: of(5, 5, 5, 0) })).toEqual(expected);
});

test("each row's constant comes from the other folds", () => {
  const folds = { count: 2, ofRow: Int32Array.of(0, 0, 1, 1) };
  const sample = { rowCount: 4, weights: of(1, 3, 1, 1) };
  expect(fitConstant(targetLoss([of(0, 4, 5, 7)]), sample, folds)).toEqual({
    values: [4],
    effects: [of(6, 6, 3, 3)],
  });
});

test("Q-aggregation has its closed form for two candidates, and a prior tilts it", async () => {
  // Uncorrelated errors with losses a = 1 and b = 4: w = [b + (ν (b − a) + tilt) / 2(1 − ν)] / (a + b).
  const errors = [of(1, 1, -1, -1), of(2, -2, 2, -2)];
  const first = async (options) =>
    (
      await withContext(INLINE, [], (c) => aggregationWeights(errors, { rowCount: 4 }, c, options))
    )[0];
  expect(await first({ selectivity: 0 })).toBeCloseTo(4 / 5, 6);
  expect(await first({ selectivity: 0.1 })).toBeCloseTo((4 + 0.3 / 1.8) / 5, 6);
  // The tilt is (2a / n) ln(π₁ / π₂).
  expect(await first({ selectivity: 0, prior: [1, Math.E] })).toBeCloseTo((4 - 0.25) / 5, 6);
});

test("the softmax counts in standard errors, and leaves out the hopeless", () => {
  const behind = [0, 1, 20].map((errors) => ({ difference: 3 * errors, stdError: errors && 3 }));
  const share = 1 / (1 + Math.exp(-1));
  expect(softmaxWeights(behind)).toEqual([...close(share, 1 - share), 0]);
});
