// Studies that are easy to get wrong, from the table to the answer, with every nuisance estimated.
import { createLearner, defineRegression, defineStudy, Random, saveModel } from "@causal/core";
import { detectHeterogeneity } from "@causal/inference";
import { findLeaves, treeLeaves } from "@causal/trees";
import { describe, expect, test } from "vitest";
import { catalogue, chooseEstimator, fitStudy } from "./index.js";

const RUN = { threads: 1 };
const FOREST = { name: "causal-forest", options: { trees: 100 } };
const outcomeLearner = { name: "regression-forest", options: { trees: 20 } };
const SMALL_FOREST = { options: { trees: 20, outcomeLearner } };

function simulate(count, make, seed = 1) {
  const random = new Random(seed, "hard studies");
  return Array.from({ length: count }, (_, index) => {
    const row = { x: random.uniform(), z: random.uniform() };
    return { ...row, ...make({ ...row, random, index }) };
  });
}

const toStudy = (rows, roles?) =>
  defineStudy(rows, { treatment: "w", outcome: "y", covariates: ["x", "z"], ...roles });
const fit = (rows, roles?, estimator = FOREST) =>
  fitStudy(toStudy(rows, roles), { estimator, ...RUN });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const identified = ({ averageEffects }) => averageEffects.filter((effect) => effect.identified);
const codes = ({ warnings }) => warnings.map(({ code }) => code);

function expectNear({ estimate, stdError }, truth) {
  expect(Math.abs(estimate - truth)).toBeLessThan(3 * stdError);
}

describe.each([FOREST, { name: "r-learner" }])("$name", (estimator) => {
  test("with 3% treated and half of the rows never, it gives only the identified effects", async () => {
    const rows = simulate(2000, ({ x, random }) => {
      const w = Number(random.uniform() < (x < 0.5 ? 0 : 0.06));
      return { w, y: x + 2 * w + random.normal() };
    });
    const { summary } = await fit(rows, {}, estimator);
    expect(identified(summary).map(({ target }) => target)).toEqual(["treated", "overlap"]);
    for (const effect of identified(summary)) expectNear(effect, 2);
    expect(summary.overlap[1].rowsAtBound).toBeGreaterThan(100);
    expect(codes(summary)).toContain("not-identified");
  });

  test("it counts the rows of a region whose dose is fixed, and leads with the others", async () => {
    const rows = simulate(1000, ({ x, random }) => {
      const w = x < 0.3 ? 1 : 1 + random.normal();
      return { w, y: x + 2 * w + random.normal() };
    });
    const { summary } = await fit(rows, {}, estimator);
    expect(identified(summary).map(({ target }) => target)).toEqual(["overlap"]);
    expectNear(identified(summary)[0], 2);
    expect(Math.abs(summary.overlap[0].shareAtBound - 0.3)).toBeLessThan(0.06);
  });
});

test("a dose that is mostly 0, by the same chance everywhere, is not taken to be fixed", async () => {
  const rows = simulate(1000, ({ random }) => {
    const w = random.uniform() < 0.02 ? 1 + random.uniform() : 0;
    return { w, y: w + random.normal() };
  });
  const { summary } = await fit(rows, { dose: true }, { name: "r-learner" });
  expect(summary.headline).toBe("all");
});

test("25 arms with a response of 0.2% take their design probabilities", async () => {
  const rows = simulate(2500, ({ index }) => ({ w: index % 25, y: Number(index % 501 === 0) }));
  const { summary } = await fit(rows, { control: 0, propensity: 0.04 }, SMALL_FOREST);
  expect(identified(summary)).toHaveLength(24 * 4);
  for (const { lower, upper } of summary.averageEffects) expect(lower).toBeLessThan(upper);
  for (const { min } of summary.overlap) expect(min).toBeCloseTo(0.04, 10);
  expect(summary.overlap).toHaveLength(25);
  expect(codes(summary)).toContain("few-events");
});

describe("in an experiment", () => {
  const experiment = (count, effect, seed?) =>
    simulate(
      count,
      ({ x, random, index }) => ({ w: index % 2, y: (index % 2) * effect(x) + random.normal() }),
      seed,
    );
  const known = { propensity: 0.5 };

  test("the average's error is that of a difference in means, far below a row's own", async () => {
    const { fit: forest, summary } = await fit(
      experiment(1000, () => 1),
      known,
    );
    const [{ stdError }] = summary.averageEffects;
    expect(Math.abs(stdError / Math.sqrt(4 / 1000) - 1)).toBeLessThan(0.1);
    expect(mean(forest.effects[0].stdError)).toBeGreaterThan(2 * stdError);
  });

  test("a training row's own outcome moves its prediction, and not its held-out effect", async () => {
    const rows = experiment(1000, () => 0);
    const { fit: forest } = await fit(rows, known);
    const agreement = ({ estimate }) =>
      mean(rows.map(({ w, y }, row) => (2 * w - 1) * y * (estimate[row] - mean(estimate))));
    const [heldOut, seen] = [forest, forest.model.predict(rows)].map(({ effects }) => effects[0]);
    expect(agreement(heldOut)).toBeLessThan(0.02);
    expect(agreement(seen)).toBeGreaterThan(agreement(heldOut) + 0.03);
  });

  test("a forest's noise around a constant effect is seldom taken for heterogeneity", async () => {
    const forest = chooseEstimator(SMALL_FOREST);
    let found = 0;
    for (let seed = 1; seed <= 30; seed++) {
      const rows = experiment(200, () => 1, seed);
      const { tested, pValue } = await detectHeterogeneity(forest, toStudy(rows, known), {}, RUN);
      expect(tested).toBe(true);
      found += Number(pValue < 0.05);
    }
    // A test of the right size finds more than this twice in a hundred.
    expect(found).toBeLessThanOrEqual(4);
  });

  test("one honest tree finds a step, and its leaves' intervals mostly hold their effects", async () => {
    const step = (x) => (x > 0.5 ? 3 : 1);
    const tree = chooseEstimator({ name: "honest-tree", options: { maxDepth: 1, outcomeLearner } });
    const errors = [];
    for (let seed = 1; seed <= 20; seed++) {
      const rows = experiment(1000, step, seed);
      const fitted = await tree.fit(toStudy(rows, known), RUN);
      const [leaves, leafOf] = [treeLeaves(fitted), findLeaves(fitted, rows)];
      expect(leaves).toHaveLength(2);
      for (const { leaf, estimate, interval } of leaves) {
        const truth = mean(rows.filter((_, row) => leafOf[row] === leaf).map(({ x }) => step(x)));
        errors.push((estimate - truth) / (interval.upper - estimate));
        expect(interval.upper - interval.lower).toBeLessThan(0.7);
      }
    }
    expect(mean(errors.map((error) => Number(Math.abs(error) < 1)))).toBeGreaterThan(0.8);
  });

  test("a saved tree of a given depth is no larger for having seen more rows", async () => {
    const shallow = { options: { ...SMALL_FOREST.options, maxDepth: 2 } };
    const size = async (count) => {
      // The bins' edges grow with the distinct values, so there are few.
      const rows = experiment(count, (x) => x).map((row, at) => ({
        ...row,
        x: at % 51,
        z: at % 53,
      }));
      const { model } = await chooseEstimator(shallow).fit(toStudy(rows, known), RUN);
      return saveModel(model).length;
    };
    expect(await size(4000)).toBeLessThan(1.3 * (await size(1000)));
  });
});

test("a text column of 1,000 levels is used as it is", async () => {
  const rows = simulate(4000, ({ random, index }) => {
    const town = index % 4 < 2 ? random.integer(4) : 4 + random.integer(996);
    const w = index % 2;
    return { x: `town ${town}`, w, y: w * (town < 2 ? 2 : 0) + random.normal() };
  });
  const { model } = (await fit(rows, { propensity: 0.5 })).fit;
  const [{ estimate }] = model.predict({ x: ["town 0", "town 3"], z: [0.5, 0.5] }).effects;
  expect(Math.abs(estimate[0] - estimate[1] - 2)).toBeLessThan(0.6);
});

describe("given a target of 0 and 1", () => {
  const QUICK = {
    bart: { trees: 10, chains: 1, burnIn: 30, draws: 30 },
    mlp: { units: 4, layers: 1, steps: 100, learningRate: 0.02 },
    stack: { members: ["ridge", "constant"] },
  };
  // The likelier label is 0 in every row.
  const rows = simulate(200, ({ x, random }) => ({ y: Number(random.uniform() < 0.2 + 0.2 * x) }));
  const data = defineRegression(rows, { target: "y", covariates: ["x"] });
  const learners = catalogue.filter(
    ({ kind, capabilities }) => kind === "learner" && capabilities.targets.includes("binary"),
  );

  test.each(learners)("$name predicts its mean, and not a label", async ({ name, options }) => {
    const own = QUICK[name] ?? (options.safeParse({ trees: 20 }).success ? { trees: 20 } : {});
    const model = await createLearner({ name, options: own }, catalogue).fit(data, RUN);
    const predicted = model.predict(rows).mean;
    expect(Math.abs(mean(predicted) - mean(rows.map(({ y }) => y)))).toBeLessThan(0.06);
    expect(predicted.filter((value) => value > 0 && value < 1).length).toBeGreaterThan(100);
  });
});
