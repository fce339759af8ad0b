import { defineLearner, loadModel, Random, saveModel, weightedMean } from "@causal/core";
import { conformanceChecks } from "@causal/core/testing";
import { quantileForest, randomForest } from "@causal/forest";
import { expect, test } from "vitest";
import { z } from "zod";
import { tLearner } from "./index.js";
import { draw, INLINE, largestGap, toStudy } from "./study.fixture.js";

const mean = defineLearner({
  name: "mean",
  description: "The weighted mean.",
  options: z.strictObject({}),
  state: z.number(),
  capabilities: { targets: ["continuous", "binary"], weights: true, outOfBag: false },
  async fit({ target, weights }, _, context) {
    context.advance(1);
    return { state: weightedMean(target, weights), details: { rows: target.length } };
  },
  predict: (state, { rowCount }) => new Float64Array(rowCount).fill(state),
});

const forest = tLearner({ learner: randomForest({ trees: 40 }) });

test("over a learner without out-of-bag predictions it keeps the eight rules", async () => {
  for (const { run } of conformanceChecks(tLearner({ learner: mean() }))) {
    await expect(run()).resolves.toBeUndefined();
  }
});

test("over the mean, with a fold for each cluster, it is the other clusters' difference", async () => {
  const rows = draw(300, 3);
  const study = toStudy(rows, { weights: "weight", cluster: "site" });
  const fit = await tLearner({ learner: mean(), folds: 60 }).fit(study, INLINE);
  const armMean = (w, site) => {
    const some = rows.filter((row) => row.w === w && row.site !== site);
    return weightedMean(...["y", "weight"].map((name) => some.map((row) => row[name])));
  };
  for (const arm of [1, 2]) {
    const expected = rows.map(({ site }) => armMean(arm, site) - armMean(0, site));
    expect(largestGap(fit.effects[arm - 1].estimate, expected)).toBeLessThan(1e-12);
    const [predicted] = fit.model.predict([rows[0]]).effects[arm - 1].estimate;
    expect(predicted).toBeCloseTo(armMean(arm) - armMean(0), 12);
  }
  const size = rows.filter(({ w }) => w === 2).length;
  expect(fit.details.learners[2]).toEqual({ arm: "2", details: { rows: size } });
});

test("over a forest it finds each arm's effect", async () => {
  const rows = draw(1500, 3);
  const { effects } = await forest.fit(toStudy(rows), INLINE);
  const error = ({ estimate }, truth) =>
    weightedMean(estimate.map((effect, row) => (effect - truth(rows[row])) ** 2));
  expect(error(effects[0], ({ x }) => 1 + x)).toBeLessThan(0.4);
  expect(error(effects[1], () => -3)).toBeLessThan(0.4);
});

test("a cluster that spans the arms has no say in its own rows' effects", async () => {
  const rows = draw(600);
  const changed = rows.map((row) => (row.site === 0 && row.w ? { ...row, y: row.y + 1e3 } : row));
  const { effects } = await forest.fit(toStudy(changed, { cluster: "site" }), INLINE);
  const largest = (isOwn) =>
    Math.max(...effects[0].estimate.filter((_, row) => (rows[row].site === 0) === isOwn));
  expect(largest(true)).toBeLessThan(6);
  expect(largest(false)).toBeGreaterThan(50);
});

test("a saved model needs its learner's definition, and a state that it accepts", async () => {
  const rows = draw(100);
  const { model } = await forest.fit(toStudy(rows), INLINE);
  const predict = (saved, definitions) => loadModel(saveModel(saved), definitions).predict(rows);
  expect(predict(model, [forest])).toEqual(model.predict(rows));
  expect(predict(model, [tLearner, randomForest])).toEqual(model.predict(rows));
  expect(() => predict(model, [tLearner])).toThrow(/no learner named "random-forest"/);
  const broken = { ...model, state: model.state.map((part) => ({ ...part, state: 1 })) };
  expect(() => predict(broken, [forest])).toThrow(/not hold a valid random-forest/);
});

test("it needs a learner of means", async () => {
  expect(() => tLearner()).toThrow(/`learner` of t-learner is required/);
  const quantiles = tLearner({ learner: quantileForest() });
  await expect(quantiles.fit(toStudy(draw(100)), INLINE)).rejects.toThrow(/predicts quantiles/);
});

test("a small arm that borrows finds a shape that only the large arm's rows can show", async () => {
  const random = new Random(1, "borrow");
  const rows = Array.from({ length: 1500 }, (_, row) => {
    const [x, other, w] = [random.normal(), random.normal(), row < 80 ? 1 + (row % 2) : 0];
    const y = 3 * Math.sin(3 * x) + w + 0.2 * random.normal();
    return { x, other, zone: "east", w, y };
  });
  const errors = async (borrow) => {
    const estimator = tLearner({ learner: randomForest({ trees: 30, mtry: 4 }), borrow });
    const { effects, model } = await estimator.fit(toStudy(rows), INLINE);
    const loaded = loadModel(saveModel(model), [estimator]).predict(rows).effects;
    return [...effects, ...loaded].map(({ arm, estimate }) =>
      weightedMean(estimate.map((effect) => (effect - Number(arm)) ** 2)),
    );
  };
  const [alone, helped] = [await errors(false), await errors(true)];
  for (const [at, error] of helped.entries()) expect(error).toBeLessThan(0.5 * alone[at]);
});

test("with borrowing, a row's outcome has no say at all in its own effect", async () => {
  const rows = draw(200).map((row, index) => ({ ...row, w: Number(index % 4 === 0) }));
  const estimator = tLearner({ learner: randomForest({ trees: 10 }), borrow: true });
  const effects = async (changed) => {
    const given = rows.map((row, index) => (index === changed ? { ...row, y: 50 } : row));
    return (await estimator.fit(toStudy(given), INLINE)).effects[0].estimate;
  };
  const usual = await effects();
  for (const row of [0, 1]) {
    const moved = await effects(row);
    expect(moved[row]).toBe(usual[row]);
    expect(largestGap(moved, usual)).toBeGreaterThan(0.1);
  }
});
