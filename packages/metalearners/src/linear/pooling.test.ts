import { loadModel, saveModel } from "@causal/core";
import { ridge } from "@causal/learners";
import { expect, test } from "vitest";
import { dml, linearInteractions } from "../index.js";
import { draw, INLINE, largestGap, toStudy } from "../study.fixture.js";

// Three stores have 200 rows each, and 400 others have one or two.
const rows = draw(1200).map((row, at) => ({
  ...row,
  store: `s${at < 600 ? at % 3 : 3 + (at % 400)}`,
}));
const grouped = rows.map((row, at) => (at < 600 ? row : { ...row, store: "z" }));
const roles = { covariates: ["x", "other", "store"] };

test("rare levels act as one level, with a warning, also in a saved model", async () => {
  const fit = await linearInteractions().fit(toStudy(rows, roles), INLINE);
  const byHand = await linearInteractions().fit(toStudy(grouped, roles), INLINE);
  expect(largestGap(fit.effects[0].estimate, byHand.effects[0].estimate)).toBeLessThan(1e-9);
  expect(largestGap(fit.effects[0].stdError, byHand.effects[0].stdError)).toBeLessThan(1e-9);
  expect(fit.warnings).toMatchObject([{ code: "pooled-levels" }]);
  expect(fit.warnings[0].message).toMatch(/"store", the levels with fewer than 20 rows/);
  const [loaded] = loadModel(saveModel(fit.model), [linearInteractions]).predict(rows).effects;
  const [expected] = byHand.model.predict(grouped).effects;
  expect(largestGap(loaded.estimate, expected.estimate)).toBeLessThan(1e-9);
});

test("DML names the pool among its coefficients", async () => {
  const estimator = dml({ learner: ridge(), modifiers: ["x", "store"] });
  const { details, warnings } = await estimator.fit(toStudy(rows, roles), INLINE);
  const stores = ["s0", "s1", "s2", "(rare levels)"].map((level) => `store = ${level}`);
  expect(details.coefficients.map(({ term }) => term)).toEqual(["(intercept)", ...stores, "x"]);
  expect(details.coefficients.at(-1).estimate).toBeCloseTo(1, 0);
  expect(warnings).toMatchObject([{ code: "pooled-levels" }]);
});

test("numbers that the rows cannot support, or that do not fit in memory, are refused", async () => {
  const names = Array.from({ length: 320 }, (_, at) => `n${at}`);
  const wide = draw(30).map((row, at) => ({
    ...row,
    ...Object.fromEntries(names.map((name, column) => [name, Math.sin(at * (column + 1))])),
  }));
  const fit = linearInteractions().fit(toStudy(wide, { covariates: names }), INLINE);
  await expect(fit).rejects.toThrow(/rows for 321 coefficients, which is too few/);
  const tight = linearInteractions().fit(toStudy(rows), { memory: 1e-6 });
  await expect(tight).rejects.toMatchObject({ code: "too-little-memory" });
});
