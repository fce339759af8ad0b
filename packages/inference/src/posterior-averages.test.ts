import { defineStudy } from "@causal/core";
import { expect, test } from "vitest";
import { averageEffect, averageEffects } from "./index.js";

// Nobody in the first quarter is treated.
const rows = Array.from({ length: 400 }, (_, x) => ({ x, w: x < 100 ? 0 : x % 2, y: x % 7 }));
const roles = { treatment: "w", outcome: "y", covariates: ["x"] };
const study = defineStudy(rows, roles);
const propensity = [Float64Array.from(rows, ({ x }) => (x < 100 ? 1e-4 : 0.5))];

/** 999 draws, evenly spread from 1 below the centre to 1 above it. */
function around(centre) {
  const population = new Float64Array(999).map((_, at) => centre + (at - 499) / 500);
  return { population, rows: population, rHat: 1.002, effectiveSize: 700 };
}

const contrasts = [
  { all: around(0.5), treated: around(2), control: around(-3), overlap: around(4) },
];
const effects = [{ estimate: new Float64Array(400) }];
const fit = { study, effects, posterior: { chains: 1, contrasts, propensity } };

test("an average is its posterior's mean and quantiles, and says so", () => {
  const before = contrasts[0].all.population.toReversed();
  const found = averageEffect(fit, { level: 0.8 });
  expect(found).toMatchObject({
    estimate: expect.closeTo(0.5, 9),
    lower: expect.closeTo(-0.3, 9),
    upper: expect.closeTo(1.3, 9),
    pValue: expect.closeTo(0.5, 2),
    posterior: { probabilityPositive: 749 / 999, rHat: 1.002, effectiveSize: 700 },
  });
  expect(found.degreesOfFreedom).toBeUndefined();
  expect(contrasts[0].all.population).toEqual(before.reverse());
  expect(averageEffect(fit, { target: "control" }).pValue).toBeCloseTo(2 / 1000, 9);
});

test("poor overlap is reported as it is for any other fit", () => {
  const { effects: found, headline, overlap, warnings } = averageEffects(fit);
  expect(found.map(({ estimate }) => estimate)).toEqual(
    [0.5, 2, -3, 4].map((v) => expect.closeTo(v)),
  );
  expect(found.map(({ identified }) => identified)).toEqual([false, true, false, true]);
  expect(headline).toBe("treated");
  expect(overlap.map(({ rowsAtBound }) => rowsAtBound)).toEqual([0, 100]);
  expect(warnings.map(({ code }) => code)).toEqual([
    "not-identified",
    "not-identified",
    "bounded-rows",
  ]);
});

test("without propensities, overlap is neither claimed nor averaged over", () => {
  const bare = {
    ...fit,
    posterior: { chains: 1, contrasts: [{ ...contrasts[0], overlap: undefined }] },
  };
  expect(averageEffects(bare)).toMatchObject({
    effects: [{ target: "all" }, { target: "treated" }, { target: "control" }],
    overlap: [],
    warnings: [{ code: "overlap-unchecked" }],
  });
  expect(() => averageEffect(bare, { target: "overlap" })).toThrow(/`propensityLearner`/);
});

test("nuisances, passed or on the fit, bring the doubly robust average instead", () => {
  const nuisances = { outcome: new Float64Array(400).fill(3), propensity };
  const expected = averageEffect({ study, effects, nuisances });
  expect(expected.posterior).toBeUndefined();
  expect(averageEffect(fit, { nuisances })).toEqual(expected);
  expect(averageEffect({ ...fit, nuisances })).toEqual(expected);
});

test("a posterior that is not finite, or is of another study, is refused", () => {
  const broken = { chains: 1, contrasts: [{ ...contrasts[0], treated: around(Number.NaN) }] };
  expect(() => averageEffect({ ...fit, posterior: broken })).toThrow(/finite draws/);
  expect(() => averageEffect({ ...fit, study: defineStudy(rows.slice(1), roles) })).toThrow(
    /same study/,
  );
});
