import { defineLearner } from "@causal/core";
import { describe, expect, test } from "vitest";
import { calibrated } from "./calibrated.js";
import { calibratedSchema } from "./calibrated-model.js";
import { curvesTask } from "./fit-curves.js";
import {
  column,
  columns,
  logistic,
  memoriser,
  regression,
  simulateRows,
  watched,
} from "./members.fixture.js";

const run = { threads: 1 };
const meanGap = (found, rows, name) =>
  rows.reduce((sum, row, at) => sum + Math.abs(found[at] - row[name]), 0) / rows.length;

const overconfident = simulateRows(4000, (random) => {
  const logOdds = random.normal();
  const truth = logistic(logOdds);
  return { truth, said: logistic(2.5 * logOdds + 1), y: Number(random.uniform() < truth) };
});

describe.each(["sigmoid", "isotonic"] as const)("%s", (method) => {
  test("recovers the true probabilities from overconfident ones", async () => {
    const learner = calibrated({ learner: column("said"), method });
    const fit = await learner.fit(regression(overconfident), run);
    expect(meanGap(fit.predict(overconfident).mean, overconfident, "truth")).toBeLessThan(0.025);
    expect(meanGap(fit.outOfBag, overconfident, "truth")).toBeLessThan(0.03);
    expect(calibratedSchema.safeParse(fit.state).success).toBe(true);
  });

  test("corrects each class, and the classes sum to 1", async () => {
    const rows = simulateRows(4000, (random) => {
      const odds = [0, 1, 2].map(() => Math.exp(random.normal()));
      const share = (power) =>
        odds.map((o) => o ** power / odds.reduce((s, v) => s + v ** power, 0));
      const [truth, [a, b, c], draw] = [share(1), share(0.4), random.uniform()];
      const y = draw < truth[0] ? "a" : draw < truth[0] + truth[1] ? "b" : "c";
      return { a, b, c, truth: truth[2], y };
    });
    const learner = calibrated({ learner: column("a", "b", "c"), method });
    const fit = await learner.fit(regression(rows), run);
    for (const all of [fit.predict(rows).mean, fit.outOfBag]) {
      expect(meanGap(all.subarray(8000), rows, "truth")).toBeLessThan(0.03);
      expect(all[7] + all[4007] + all[8007]).toBeCloseTo(1, 12);
    }
  });

  test("never gives 0 or 1, whether the classes separate or one is absent", async () => {
    for (const period of [2, 1]) {
      const rows = simulateRows(60, (_, row) => ({ said: row % 2, y: row % period }));
      const data = { ...regression(rows), targetKind: "binary" } as const;
      const fit = await calibrated({ learner: column("said"), method }).fit(data, run);
      const all = [...fit.predict([{ said: -3 }, ...rows, { said: 3 }]).mean, ...fit.outOfBag];
      expect(Math.min(...all)).toBeGreaterThan(0.005);
      expect(Math.max(...all)).toBeLessThan(0.995);
    }
  });

  test("gives the weighted share where the scores say nothing, and drops rows of weight 0", async () => {
    const rows = simulateRows(3000, (_, row) => ({
      said: 0.2,
      y: Number(row % 3 > 0),
      weight: [1, 3, 0][row % 3],
    }));
    const data = regression(rows, { weights: "weight" });
    const fit = await calibrated({ learner: column("said"), method }).fit(data, run);
    expect(fit.predict([{ said: 0.2 }]).mean[0]).toBeCloseTo(0.75, 2);
  });

  test("does not read a row's class back from the trace that leaving it out leaves", async () => {
    const rows = simulateRows(100, (_, row) => ({ said: (50 - (row % 2)) / 99, y: row % 2 }));
    const fit = await calibrated({ learner: column("said"), method }).fit(regression(rows), run);
    for (const value of fit.outOfBag) expect(value).toBeCloseTo(0.5, 1);
  });

  test("learns from held-out predictions, so that a learner's memory earns no trust", async () => {
    const rows = simulateRows(200, (random, row) => ({ key: row, y: random.integer(2) }));
    const fit = await calibrated({ learner: memoriser(), method }).fit(regression(rows), run);
    for (const value of fit.outOfBag) expect(Math.abs(value - 0.5)).toBeLessThan(0.1);
  });
});

test("the isotonic curve joins the centres of the pooled blocks, with ties as one point", async () => {
  const [curve] = await curvesTask.run(
    {
      method: "isotonic",
      probabilities: Float64Array.of(0.1, 0.2, 0.4, 0.6, 0.6, 0.6, 0.9, 0.9),
      target: Float64Array.of(0, 1, 0, 0, 1, 1, 1, 1),
      foldOfRow: new Int32Array(8),
    },
    -1,
  );
  // Five ones count as 6/7 each, and three zeros as 1/5.
  const [one, zero] = [6 / 7, 1 / 5];
  const close = (values) => values.map((value) => expect.closeTo(value, 12));
  expect([...curve.from]).toEqual(close([0.1, 0.3, 0.6, 0.9]));
  expect([...curve.to]).toEqual(close([zero, (one + zero) / 2, (2 * one + zero) / 3, one]));
});

test("a learner with its own out-of-bag predictions is fitted once", async () => {
  const { learner, fits } = watched("said", true);
  await calibrated({ learner }).fit(regression(overconfident), run);
  expect(fits).toHaveLength(1);
});

test("a continuous target is refused, and so is a learner that gives no number", async () => {
  const rows = simulateRows(20, (random) => ({ said: 0.5, y: random.normal() }));
  await expect(calibrated().fit(regression(rows), run)).rejects.toThrow(/continuous target/);
  const learner = defineLearner({
    ...columns.definition,
    predict: (_, { rowCount }) => new Float64Array(rowCount).fill(Number.NaN),
  })({ names: [] });
  await expect(calibrated({ learner }).fit(regression(overconfident), run)).rejects.toThrow(
    /columns gave NaN/,
  );
});

test("a damaged curve is refused", () => {
  const model = { learner: "columns", state: [] };
  const from = Float64Array.of(0.1, 0.2);
  for (const curves of [
    [],
    [{ from, to: from.subarray(1) }],
    [{ floor: 0, intercept: 0, slope: 0 }],
  ]) {
    expect(calibratedSchema.safeParse({ model, curves }).success).toBe(false);
  }
});
