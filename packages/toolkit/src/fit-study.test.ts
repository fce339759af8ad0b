import { defineStudy, Random, weightedMean } from "@causal/core";
import { simulate } from "@causal/data";
import { causalForest } from "@causal/forest";
import { expect, test } from "vitest";
import { fitStudy } from "./index.js";
import { noEffect } from "./no-effect.fixture.js";

const { table, roles, trueEffects } = simulate("moderate-confounding", { rows: 1500 });
const study = defineStudy(table, roles);
const estimator = { options: { trees: 200 } };

test("the pipeline gives the same bits as the estimator's own fit", async () => {
  const { fit } = await fitStudy(study, { estimator, seed: 7, threads: 1 });
  const own = await causalForest({ trees: 200 }).fit(study, { seed: 7, threads: 1 });
  expect(fit.effects).toEqual(own.effects);
  expect(fit.nuisances).toEqual(own.nuisances);
});

test("the summary is JSON that describes the study and its effects", async () => {
  const { fit, summary } = await fitStudy(study, { estimator, threads: 1 });
  expect(JSON.parse(JSON.stringify(summary))).toEqual(summary);
  expect(summary).toMatchObject({ estimator: "causal-forest", rows: 1500, headline: "all" });
  const targets = summary.averageEffects.map(({ target }) => target);
  expect(targets).toEqual(["all", "treated", "control", "overlap"]);
  const treated = study.treatment.values.reduce((sum, value) => sum + value);
  expect(summary.arms).toEqual([
    { arm: "0", rows: 1500 - treated },
    { arm: "1", rows: treated },
  ]);
  const [{ estimate, lower }] = fit.effects;
  const [{ percentile10, rowsAboveZero }] = summary.rowEffects;
  expect(estimate.filter((value) => value < percentile10).length).toBe(150);
  expect(rowsAboveZero).toBe(lower.filter((bound) => bound > 0).length);
});

test("an estimator without nuisances gets forests, which rescue its average effect", async () => {
  const definitions = [noEffect.definition];
  const options = { estimator: { name: "no-effect" }, definitions, threads: 1 };
  const { summary } = await fitStudy(study, options);
  const [{ estimate, stdError }] = summary.averageEffects;
  const truth = weightedMean(trueEffects[0]);
  expect(Math.abs(truth)).toBeGreaterThan(6 * stdError);
  expect(Math.abs(estimate - truth)).toBeLessThan(3 * stdError);
  expect(summary.rowEffects[0].rowsAboveZero).toBeUndefined();
});

test("progress never falls back between the estimator and the nuisances, and ends once", async () => {
  const fractions = [];
  const onProgress = ({ fraction }) => fractions.push(fraction);
  await fitStudy(study, { estimator: noEffect(), threads: 1, onProgress });
  expect(fractions.length).toBeGreaterThan(2);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});

test("the nuisances can be cancelled too", async () => {
  const controller = new AbortController();
  const run = { threads: 1, signal: controller.signal, onProgress: () => controller.abort() };
  await expect(fitStudy(study, { estimator: noEffect(), ...run })).rejects.toMatchObject({
    code: "cancelled",
  });
});

test("in an experiment, the default propensity is as good as the known one", async () => {
  const { table, roles } = experiment();
  const average = async (known) => {
    const study = defineStudy(table, { ...roles, ...known });
    const { summary } = await fitStudy(study, { estimator: { name: "dr-learner" }, threads: 1 });
    return summary.averageEffects[0];
  };
  const [estimated, known] = [await average(), await average({ propensity: 0.5 })];
  expect(Math.abs(estimated.estimate - known.estimate)).toBeLessThan(known.stdError);
  expect(estimated.stdError).toBeLessThan(1.1 * known.stdError);
});

test("where a region is never treated, a meta-learner leads with the effect on the treated", async () => {
  const { table, roles } = experiment((x, coin) => coin && x > 0);
  const estimator = { name: "r-learner" };
  const { summary } = await fitStudy(defineStudy(table, roles), { estimator, threads: 1 });
  expect(summary.headline).toBe("treated");
  const treated = summary.averageEffects.find(({ target }) => target === "treated");
  expect(treated.estimate).toBeCloseTo(2, 0);
});

function experiment(assign = (_, coin) => coin) {
  const random = new Random(1, "experiment");
  const table = Array.from({ length: 600 }, () => {
    const [x, other] = [random.normal(), random.normal()];
    const w = Number(assign(x, random.integer(2)));
    return { x, other, w, y: x + 2 * w + random.normal() };
  });
  return { table, roles: { treatment: "w", outcome: "y", covariates: ["x", "other"] } };
}
