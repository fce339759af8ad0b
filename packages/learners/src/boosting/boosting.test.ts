import { defineRegression, predictSubModel, Random, weightedMean } from "@causal/core";
import { describe, expect, it } from "vitest";
import { boosting, symmetricBoosting } from "./boosting.js";

const run = { threads: 1 };
const surface = ({ a, b, kind }) =>
  2 * a + (b === null ? 1 : 0) + (kind === "k1" || kind === "k4" ? 1 : 0);
const chance = (row) => 1 / (1 + Math.exp(3 - 2 * surface(row)));

function sample(count, seed = 1) {
  const random = new Random(seed, "rows");
  return Array.from({ length: count }, () => {
    const b = random.uniform() < 0.2 ? null : random.normal();
    const row = { a: random.uniform(), b, kind: `k${random.integer(6)}` };
    const hit = random.uniform() < chance(row);
    const grade = hit ? "high" : random.uniform() < 0.25 ? "low" : "middle";
    return { ...row, noise: random.normal(), y: surface(row) + 0.3 * random.normal(), hit, grade };
  });
}

const problem = (rows, target = "y", more = {}) =>
  defineRegression(rows, { target, covariates: ["a", "b", "kind"], ...more });
const error = (values, truth) =>
  Math.sqrt(weightedMean(values.map((value, row) => (value - truth(row)) ** 2)));

describe.each([
  ["boosting", boosting, { leaves: 4 }],
  ["symmetric boosting", symmetricBoosting, { depth: 2 }],
])("%s", (_, learner, small) => {
  const rows = sample(1500);
  const fresh = sample(500, 2);
  const fixed = { ...small, rounds: 30, earlyStopping: false };

  it("learns numbers, missing values and categories, and names what mattered", async () => {
    const fit = await learner().fit(problem(rows), run);
    expect(error(fit.predict(fresh).mean, (row) => surface(fresh[row]))).toBeLessThan(0.09);
    expect(error(fit.outOfBag, (row) => surface(rows[row]))).toBeLessThan(0.11);
    expect(fit.importance.map(({ covariate }) => covariate)).toEqual(["a", "kind", "b"]);
  });

  it("gives probabilities for two classes and for three", async () => {
    const binary = await learner(small).fit(problem(rows, "hit"), run);
    expect(error(binary.predict(fresh).mean, (row) => chance(fresh[row]))).toBeLessThan(0.07);
    const { outputs } = (await learner(small).fit(problem(rows, "grade"), run)).predict(fresh);
    expect(error(outputs.get("high"), (row) => chance(fresh[row]))).toBeLessThan(0.08);
    expect(error(outputs.get("low"), (row) => (1 - chance(fresh[row])) / 4)).toBeLessThan(0.06);
    const rest = (row) => 1 - outputs.get("high")[row] - outputs.get("low")[row];
    expect(error(outputs.get("middle"), rest)).toBeLessThan(1e-12);
  });

  it("stays near the mean on noise, with many levels and rows repeated in clusters", async () => {
    const copies = rows.slice(0, 500).flatMap((row, unit) => {
      const one = { ...row, unit, kind: `k${unit % 300}` };
      return [one, one, one];
    });
    const fit = await learner(small).fit(problem(copies, "noise", { cluster: "unit" }), run);
    expect(error(fit.outOfBag, () => 0)).toBeLessThan(0.2);
    expect(fit.outOfBagError).toBeGreaterThan(0.9);
  });

  it("follows the target's scale and shift", async () => {
    const plain = (await learner(fixed).fit(problem(rows), run)).predict(fresh).mean;
    for (const [scale, shift] of [
      [1e-9, 0],
      [1e9, 1e12],
    ]) {
      const moved = rows.map((row) => ({ ...row, y: shift + scale * row.y }));
      const { mean } = (await learner(fixed).fit(problem(moved), run)).predict(fresh);
      expect(error(plain, (row) => (mean[row] - shift) / scale)).toBeLessThan(1e-5);
    }
  });

  it("fits the weighted mean, and learns nothing from rows of weight 0", async () => {
    const weighted = rows.map((row, at) => ({
      ...row,
      y: [0, 1, 1e6][at % 3],
      w: [300, 100, 0][at % 3],
    }));
    const fit = await learner(small).fit(problem(weighted, "y", { weights: "w" }), run);
    expect(error(fit.predict(fresh).mean, () => 0.25)).toBeLessThan(0.05);
  });

  it("gives the same bits on one thread and on two", async () => {
    const data = problem(sample(5000));
    const options = { ...small, rounds: 150, learningRate: 0.01 };
    const [one, two] = await Promise.all(
      [1, 2].map((threads) => learner(options).fit(data, { threads })),
    );
    expect(two.outOfBag).toEqual(one.outOfBag);
  });

  it.each([1, 2, 3])("predicts a constant target from %i rows", async (count) => {
    const few = rows.slice(0, count).map((row) => ({ ...row, y: 7 }));
    const fit = await learner().fit(problem(few), run);
    expect([...fit.predict(few).mean]).toEqual(few.map(() => expect.closeTo(7, 9)));
  });

  it("keeps probabilities finite when the classes separate", async () => {
    const apart = rows.slice(0, 200).map((row) => ({ ...row, hit: row.a > 0.5 }));
    const options = { ...fixed, rounds: 1000, learningRate: 0.3, l2: 0 };
    const { mean } = (
      await learner(options).fit(problem(apart, "hit", { covariates: ["a", "b"] }), run)
    ).predict(apart);
    expect(error(mean, (row) => Number(apart[row].hit))).toBeLessThan(1e-3);
  });

  it("refuses a stored tree that loops", async () => {
    const data = problem(rows);
    const state = structuredClone((await learner(fixed).fit(data, run)).state);
    state.members[0].ensembles[0].nodes[1] = 0;
    const model = { learner: learner.definition.name, state };
    expect(() => predictSubModel(model, data.features, [learner.definition])).toThrow(/valid/);
  });
});

it("boosting chooses larger trees for an interaction than for a sum", async () => {
  const random = new Random(1, "signs");
  const rows = Array.from({ length: 1500 }, () => {
    const [a, b, kind] = [random.normal(), random.normal(), random.normal()];
    const corner = a > 0 && b > 0 && kind > 0 ? 3 : 0;
    return { a, b, kind, sum: a + random.normal(), corner: corner + 0.1 * random.normal() };
  });
  expect((await boosting().fit(problem(rows, "sum"), run)).details.leaves).toBe(3);
  expect((await boosting().fit(problem(rows, "corner"), run)).details.leaves).toBeGreaterThan(3);
});

it("holds a leaf back by `l2` rows, however many rows have no weight", async () => {
  const rows = Array.from({ length: 200 }, (_, row) => ({
    x: row % 2,
    y: row % 2 ? 1 : -1,
    weight: Number(row < 20),
  }));
  const data = defineRegression(rows, { target: "y", covariates: ["x"], weights: "weight" });
  const once = { earlyStopping: false, rounds: 1, learningRate: 1, l2: 10 };
  const { mean } = (await boosting(once).fit(data, run)).predict([{ x: 1 }]);
  expect(mean[0]).toBeCloseTo(10 / (10 + 10), 5);
});

it("cross-fitting gives the folds the rounds and size that all the rows chose", () => {
  const { definition, spec } = boosting();
  expect(definition.settle(spec.options, { rounds: 40, leaves: 8 })).toMatchObject({
    rounds: 40,
    leaves: 8,
    rowShare: 0.75,
    earlyStopping: false,
  });
  expect(definition.settle(spec.options, { rounds: 0, leaves: 3 }).earlyStopping).toBe(true);
});
