import { defineStudy, loadModel, Random, saveModel, weightedMean } from "@causal/core";
import { conformanceChecks } from "@causal/core/testing";
import { constant, leastSquares, logLinear, ridge, stack } from "@causal/learners";
import { expect, test } from "vitest";
import { tLearner } from "./index.js";
import { INLINE } from "./study.fixture.js";

const roles = { treatment: "w", outcome: "y", covariates: ["x", "z"] };

/** The controls' mean is exp(x), and one row in ten is treated. */
function sample(treatedMean, noise = 0.05) {
  const random = new Random(1, "borrower");
  return Array.from({ length: 1000 }, (_, row) => {
    const [x, z, w] = [random.normal(), random.normal(), Number(row % 10 === 0)];
    const mean = w ? treatedMean(x, z) : Math.exp(x);
    return { x, z, w, y: mean * Math.exp(noise * random.normal()), weight: 1 };
  });
}

async function fitBorrowing(learner, rows, more = {}) {
  const estimator = tLearner({ learner, borrow: true, propensityLearner: null });
  const fit = await estimator.fit(defineStudy(rows, { ...roles, ...more }), INLINE);
  return { ...fit, estimator, trend: fit.model.state[1].borrowed.trend };
}

const eitherLink = stack({ members: [logLinear(), constant()], evenness: 0 });

test("a multiplied effect gets a line in the lender's outcome, also after loading", async () => {
  const rows = sample((x) => 5 + 3 * Math.exp(x), 0.01);
  const { trend, model, effects, estimator } = await fitBorrowing(eitherLink, rows);
  expect(trend).toMatchObject({ perOutcome: expect.closeTo(3, 1), perScore: expect.closeTo(0, 3) });
  const loaded = loadModel(saveModel(model), [estimator]);
  for (const [{ estimate }] of [effects, loaded.predict(rows).effects]) {
    const errors = estimate.map((effect, row) => Math.abs(effect - 5 - 2 * Math.exp(rows[row].x)));
    expect(weightedMean(errors)).toBeLessThan(0.05);
  }
});

test("an arm on another scale gets a line in the score, from the rows that have weight", async () => {
  const rows = sample((x) => 10 + 2 * x, 0.01).map((row, at) =>
    at % 50 === 0 ? { ...row, y: -40 * row.x, weight: 0 } : row,
  );
  const { trend } = await fitBorrowing(eitherLink, rows, { weights: "weight" });
  expect(trend.perOutcome).toBeCloseTo(0, 3);
  expect(Math.abs(trend.perScore - 2)).toBeLessThan(0.15);
});

test("a lender that predicts one value, or an arm worth a few rows, gives no line", async () => {
  const rows = sample((x) => 10 + 2 * x);
  const few = rows.map((row, at) => ({ ...row, weight: at === 0 ? 100 : 1 }));
  for (const fit of [
    await fitBorrowing(constant(), rows),
    await fitBorrowing(ridge(), few, { weights: "weight" }),
  ]) {
    expect(Math.hypot(...Object.values(fit.trend))).toBe(0);
  }
});

test("a log link that refuses what the line leaves learns the outcome itself", async () => {
  const rows = sample((x, z) => Math.exp(x + 0.8 * z), 0.01);
  const { trend, model } = await fitBorrowing(logLinear(), rows);
  expect(trend).toBeUndefined();
  const [effect] = model.predict([{ x: 0, z: 1 }]).effects[0].estimate;
  expect(effect).toBeCloseTo(Math.exp(0.8) - 1, 1);
});

// In these samples, leave-one-out over all penalties favours a fit that passes through the rows.
test.each([19, 34, 46])(
  "ridge stays near the effect with 7 treated rows, in sample %i",
  async (seed) => {
    const random = new Random(seed, "a");
    const rows = Array.from({ length: 60 }, (_, row) => {
      const [x, z, other, w] = [random.normal(), random.normal(), random.normal(), Number(row < 7)];
      return { x, z, other, w, y: x + 0.5 * z + w + random.normal() };
    });
    const { effects, model } = await fitBorrowing(ridge(), rows, {
      covariates: ["x", "z", "other"],
    });
    for (const [{ estimate }] of [effects, model.predict(rows).effects]) {
      expect(Math.sqrt(weightedMean(estimate.map((effect) => (effect - 1) ** 2)))).toBeLessThan(
        2.5,
      );
    }
  },
);

const stacked = stack({ members: [leastSquares(), constant()] });

test.each(conformanceChecks(tLearner({ learner: stacked, borrow: true, folds: 3 })))(
  "borrowing over a stack keeps rule $rule: $title",
  ({ run }) => run(),
);
