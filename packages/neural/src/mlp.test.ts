import { defineRegression, Random, weightedMean } from "@causal/core";
import { expect, test } from "vitest";
import { mlp } from "./index.js";

const run = { threads: 1 };
const small = { units: 16, folds: 2, steps: 800, learningRate: 0.01 };

function draw(count, make, seed = 1) {
  const random = new Random(seed, "rows");
  return Array.from({ length: count }, (_, index) => make(random, index));
}

const problem = (rows, roles) =>
  defineRegression(rows, { target: "y", covariates: ["x"], ...roles });
const error = (found, truth) =>
  Math.sqrt(weightedMean(found.map((value, row) => (value - truth(row)) ** 2)));

test("it learns a curve, a category and the meaning of a gap", async () => {
  const rows = draw(800, (random) => {
    const x = random.uniform() < 0.2 ? null : 4 * random.uniform() - 2;
    const zone = "abc"[random.integer(3)];
    const mean = 100 + (x === null ? 5 : x * x) + (zone === "b" ? 2 : 0);
    return { x, zone, mean, y: mean + 0.3 * random.normal() };
  });
  const fit = await mlp(small).fit(problem(rows, { covariates: ["x", "zone"] }), run);
  expect(error(fit.predict(rows).mean, (row) => rows[row].mean)).toBeLessThan(0.15);
  expect(fit.outOfBagError).toBeLessThan(0.13);
  expect(fit.predict([{ x: 1e300, zone: "new" }]).mean[0]).toBeLessThan(200);
});

test("it gives the probabilities of two classes and of three", async () => {
  const chance = (x) => 1 / (1 + Math.exp(-2 * x));
  const rows = draw(2000, (random) => {
    const x = random.normal();
    const y = Number(random.uniform() < chance(x));
    return { x, y, label: y ? "ab"[random.integer(2)] : "c" };
  });
  const binary = await mlp(small).fit(problem(rows), run);
  expect(error(binary.outOfBag, (row) => chance(rows[row].x))).toBeLessThan(0.05);
  const { outputs } = (await mlp(small).fit(problem(rows, { target: "label" }), run)).predict(rows);
  expect(error(outputs.get("a"), (row) => chance(rows[row].x) / 2)).toBeLessThan(0.05);
  expect(error(outputs.get("c"), (row) => 1 - chance(rows[row].x))).toBeLessThan(0.05);
});

test("it estimates the weighted mean, and rows of weight 0 change nothing", async () => {
  const fitWith = async (ignored) => {
    const rows = draw(900, (random, index) => ({
      x: random.normal(),
      y: [0, 10, ignored][index % 3],
      weight: [1, 9, 0][index % 3],
    }));
    return (await mlp(small).fit(problem(rows, { weights: "weight" }), run)).predict(rows).mean;
  };
  const means = await fitWith(0);
  expect(Math.abs(weightedMean(means) - 9)).toBeLessThan(0.3);
  expect(await fitWith(1e300)).toEqual(means);
});

test("copies of a row in one cluster fool neither early stopping nor the out-of-bag error", async () => {
  const covariates = ["a", "b", "c", "d", "e", "f"];
  const rows = draw(80, (random, cluster) => ({
    ...Object.fromEntries([...covariates, "y"].map((name) => [name, random.normal()])),
    cluster,
  })).flatMap((row) => Array(8).fill(row));
  const fitWith = (roles) =>
    mlp({ ...small, weightDecay: 0 }).fit(problem(rows, { covariates, ...roles }), run);
  const [fooled, clustered] = [await fitWith({}), await fitWith({ cluster: "cluster" })];
  expect(fooled.outOfBagError).toBeLessThan(0.3);
  expect(clustered.outOfBagError).toBeGreaterThan(0.8);
  expect(Math.max(...clustered.details.steps)).toBeLessThan(Math.min(...fooled.details.steps) / 2);
});

test("one network without validation takes every step, and has no out-of-bag predictions", async () => {
  const rows = draw(50, (random) => ({ x: random.normal(), y: random.normal() }));
  const fit = await mlp({ folds: 1, validation: 0, steps: 70, batch: 1e9 }).fit(problem(rows), run);
  expect([fit.details.steps, fit.outOfBag]).toEqual([[70], undefined]);
});

test.each([
  ["a constant target", (random) => ({ x: random.normal(), y: 7 }), 20],
  ["a constant covariate", (_, index) => ({ x: 1, y: 6.9 + 0.2 * (index % 2) }), 20],
  ["two rows", (_, index) => ({ x: index, y: 6.9 + 0.2 * index }), 2],
  ["one row", () => ({ x: 1, y: 7 }), 1],
])("%s gives the mean", async (_, make, count) => {
  const fit = await mlp({ steps: 100 }).fit(problem(draw(count, make)), run);
  expect(fit.predict([{ x: 0.5 }]).mean[0]).toBeCloseTo(7, 0.5);
});

test("training that spans several tasks resumes where it stopped, and can be cancelled between them", async () => {
  const rows = draw(300, (random) => ({ x: random.normal() })).map(({ x }) => ({
    x,
    y: Math.abs(x),
  }));
  const learner = mlp({
    units: 256,
    activation: "relu",
    folds: 1,
    validation: 0,
    steps: 420,
    weightDecay: 0,
  });
  const fractions = [];
  const fit = await learner.fit(problem(rows), {
    ...run,
    onProgress: ({ fraction }) => fractions.push(fraction),
  });
  expect(fractions[0]).toBeLessThan(1);
  expect(error(fit.predict(rows).mean, (row) => rows[row].y)).toBeLessThan(0.02);
  const stop = new AbortController();
  const stopped = learner.fit(problem(rows), {
    ...run,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  await expect(stopped).rejects.toMatchObject({ code: "cancelled" });
});

test("networks that cannot fit in memory are refused", async () => {
  const rows = draw(200, (random) => ({ x: random.normal(), y: random.normal() }));
  const fit = mlp({ units: 1024, layers: 8, folds: 100 }).fit(problem(rows), run);
  await expect(fit).rejects.toMatchObject({ code: "too-large", message: /`units`/ });
});

test("rows whose inputs exceed the run's memory are refused", async () => {
  const rows = draw(50_000, (random) => ({ x: `level ${random.integer(60)}`, y: random.normal() }));
  const fit = mlp({ steps: 1 }).fit(problem(rows), { ...run, memory: 0.01 });
  await expect(fit).rejects.toThrow(/^Training these networks needs about 12.\d MB .* fewer rows/);
});
