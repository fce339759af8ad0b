import {
  doublyRobustScores,
  hasIntervals,
  loadModel,
  Random,
  saveModel,
  weightedMean,
} from "@causal/core";
import { leastSquares, sparseBayesLog } from "@causal/learners";
import { expect, test } from "vitest";
import { dml, rLearner } from "./index.js";
import { cellMeans } from "./learners.fixture.js";
import { draw, drawConfounded, INLINE, largestGap, toStudy } from "./study.fixture.js";

const { cells } = cellMeans();
const learner = cells("x");
const byTerm = ({ details }, arm = "1") =>
  Object.fromEntries(
    details.coefficients.filter((one) => one.arm === arm).map((one) => [one.term, one]),
  );

/** Arm 1 adds 1 + 0.02 other, where other is in hundreds around 500. Arm 2 adds 3 in the north. */
function linearRows(count, arms) {
  const random = new Random(1, "linear");
  return drawConfounded(count, arms).map((row) => {
    const other = 500 + 100 * row.other;
    const effect = [0, 1 + 0.02 * other, row.zone === "north" ? 3 : 0][row.w];
    return { ...row, other, effect, y: 4 * Number(row.x > 0) + effect + random.normal() };
  });
}

test("each arm gets its own coefficients, in the covariates' units", async () => {
  const rows = linearRows(4000, 3);
  const options = { outcomeLearner: leastSquares(), propensityLearner: learner };
  const fit = await dml(options).fit(toStudy(rows), INLINE);
  const truths = [
    { "(intercept)": 1, other: 0.02, x: 0, "zone = north": 0 },
    { "(intercept)": 1, other: 0, x: 0, "zone = north": 2, "zone = east": -1 },
  ];
  for (const [index, truth] of truths.entries()) {
    const found = byTerm(fit, String(index + 1));
    for (const [term, value] of Object.entries(truth)) {
      expect(Math.abs(found[term].estimate - value)).toBeLessThan(3 * found[term].stdError);
    }
    expect(found.other.stdError).toBeLessThan(0.002);
  }
});

test("the coefficients add up to the model's prediction, gaps included", async () => {
  const rows = linearRows(500, 2).map((row, index) => (index % 9 ? row : { ...row, x: null }));
  const fit = await dml({ learner }).fit(toStudy(rows), INLINE);
  const term = (name) => byTerm(fit)[name].estimate;
  const meanX = weightedMean(rows.flatMap(({ x }) => x ?? []));
  const model = loadModel(saveModel(fit.model), [dml]);
  const given = [2, null].map((x) => ({ x, other: 400, zone: "east" }));
  const base = term("(intercept)") + 400 * term("other") + term("zone = east");
  const expected = [base + 2 * term("x"), base + meanX * term("x") + term("x is missing")];
  expect(largestGap(model.predict(given).effects[0].estimate, expected)).toBeLessThan(1e-9);
});

test("with no modifiers and a known propensity it is the slope between the residuals", async () => {
  const study = toStudy(drawConfounded(500), { propensity: "chance", weights: "weight" });
  const fit = await dml({ learner, modifiers: [] }).fit(study, INLINE);
  const residual = (values, predicted) => {
    const left = values.map((value, row) => value - predicted[row]);
    return left.map((value) => value - weightedMean(left, study.weights));
  };
  const y = residual(study.outcome.values, fit.nuisances.outcome);
  const w = residual(study.treatment.values, study.propensity[0]);
  const moment = (a) =>
    weightedMean(
      a.map((value, row) => value * w[row]),
      study.weights,
    );
  expect(fit.details.coefficients).toMatchObject([
    { term: "(intercept)", estimate: expect.closeTo(moment(y) / moment(w), 10) },
  ]);
  expect(fit.effects[0].stdError[0]).toBeCloseTo(fit.details.coefficients[0].stdError, 12);
});

test("copies of rows inside clusters do not shrink a coefficient's interval", async () => {
  const rows = draw(300).map((row, site) => ({ ...row, site }));
  const error = async (given, roles) =>
    byTerm(await dml({ learner }).fit(toStudy(given, roles), INLINE)).x.stdError;
  const copied = await error([...rows, ...rows, ...rows, ...rows], { cluster: "site" });
  expect(copied / (await error(rows))).toBeGreaterThan(0.85);
});

test("a dose's coefficients are per unit of dose", async () => {
  const random = new Random(1, "dose");
  const rows = draw(2000).map((row) => {
    const w = 10 * (Number(row.x > 0) + random.normal());
    return { ...row, w, y: 4 * Number(row.x > 0) + (0.3 + 0.1 * row.other) * w + random.normal() };
  });
  const study = toStudy(rows, { control: undefined });
  const found = byTerm(await dml({ learner, modifiers: ["other"] }).fit(study, INLINE), "w");
  expect(found).toEqual({
    "(intercept)": expect.objectContaining({ estimate: expect.closeTo(0.3, 1.7) }),
    other: expect.objectContaining({ estimate: expect.closeTo(0.1, 1.7) }),
  });
});

test("the sparse final stage keeps the modifier that matters, and gives no intervals", async () => {
  const rows = draw(1000);
  const estimator = dml({ learner, effectLearner: "sparse" });
  const fit = await estimator.fit(toStudy(rows), INLINE);
  expect(byTerm(fit).x.estimate).toBeCloseTo(1, 0);
  expect(Math.abs(byTerm(fit).other?.estimate ?? 0)).toBeLessThan(0.2);
  expect([hasIntervals(estimator), hasIntervals(dml())]).toEqual([false, true]);
  expect(fit.effects[0].stdError).toBeUndefined();
  expect(loadModel(saveModel(fit.model), [dml]).predict(rows)).toEqual(fit.model.predict(rows));
});

test("over any other final stage it is the R-learner", async () => {
  const study = toStudy(drawConfounded(300));
  const effects = async (factory) =>
    (await factory({ learner, effectLearner: learner }).fit(study, INLINE)).effects;
  expect(await effects(dml)).toEqual(await effects(rLearner));
});

test.each([
  [{ modifiers: ["y"] }, /"y" is not. Choose from: "other"/],
  [{ modifiers: [], effectLearner: "sparse" }, /constant/],
  [{ effectLearner: { name: "linear", options: { penalty: 1 } } }, /Unknown option "penalty"/],
])("it refuses %j", async (options, message) => {
  await expect(dml({ learner, ...options }).fit(toStudy(draw(100)), INLINE)).rejects.toThrow(
    message,
  );
});

test("a training row's linear effect does not follow that row's own noise", async () => {
  const rows = drawConfounded(200);
  const options = { learner: cells(), modifiers: ["other"] };
  const first = async (given) => {
    const { effects, model } = await dml(options).fit(
      toStudy(given, { propensity: "chance" }),
      INLINE,
    );
    return [effects[0].estimate[0], model.predict(rows).effects[0].estimate[0]];
  };
  const far = { ...rows[0], other: 4 };
  const [before, after] = await Promise.all(
    [0, 100].map((jump) => first(rows.fill({ ...far, y: far.y + jump }, 0, 1).slice())),
  );
  // Only the other folds' predicted outcomes have seen it.
  expect(Math.abs(after[0] - before[0])).toBeLessThan(0.5);
  expect(Math.abs(after[1] - before[1])).toBeGreaterThan(5);
});

test("with few treated rows, the averages see all of their noise", async () => {
  const random = new Random(1, "few treated");
  const covariates = Array.from({ length: 10 }, (_, at) => `x${at}`);
  const rows = Array.from({ length: 1000 }, (_, row) => ({
    ...Object.fromEntries(covariates.map((name) => [name, random.normal()])),
    w: Number(row < 30),
    y: random.normal(),
  }));
  const fit = await dml({ learner: cells() }).fit(toStudy(rows, { covariates }), INLINE);
  const ofTreated = (values) => Math.hypot(...values.subarray(0, 30));
  const { residual } = doublyRobustScores(fit);
  expect(ofTreated(residual)).toBeGreaterThan(ofTreated(fit.study.outcome.values));
  expect(fit.warnings).toMatchObject([{ message: expect.stringContaining("30 rows for 11") }]);
  await expect(
    dml({ learner: cells() }).fit(toStudy(rows.slice(10), { covariates }), INLINE),
  ).rejects.toThrow(/20 rows for 11 coefficients, which is too few/);
});

test("coefficients under a log link are not offered as the effect's terms", async () => {
  const options = { learner, effectLearner: sparseBayesLog({ offset: true, noise: "constant" }) };
  const { details } = await dml(options).fit(toStudy(draw(200)), INLINE);
  expect(details.learners[0].details.link).toBe("log");
  expect(details.coefficients).toBeUndefined();
});

test("a study with just enough rows is not refused for a resample that has fewer", async () => {
  const rows = draw(30).map((row, index) => ({ ...row, w: Number(index < 7) }));
  const estimator = dml({ learner: cells(), modifiers: ["x", "other"], bootstrap: 20 });
  const { model } = await estimator.fit(toStudy(rows), INLINE);
  expect(model.state.replicates).toHaveLength(20);
});
