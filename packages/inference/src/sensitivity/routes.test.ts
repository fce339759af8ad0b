import { bcf } from "@causal/bcf";
import { defineLearner, estimateNuisances, weightedMean, withContext } from "@causal/core";
import { causalForest } from "@causal/forest";
import { leastSquares, logistic } from "@causal/learners";
import { drLearner, knnMatching } from "@causal/metalearners";
import { expect, it } from "vitest";
import { averageEffect } from "../average-effects.js";
import { drawHidden } from "./hidden.fixture.js";
import { correctedStudy, sensitivity } from "./sensitivity.js";

const run = { threads: 1 };
const linear = drLearner({ learner: leastSquares(), propensityLearner: logistic() });
const forest = causalForest({ trees: 60 });
const small = { prognosticTrees: 20, effectTrees: 10, chains: 1, burnIn: 60, draws: 100 };
const bayesian = bcf({ ...small, propensityLearner: logistic() });

it.each([
  ["the DR-learner", linear, {}],
  [
    "the DR-learner on three weighted arms",
    linear,
    { lifts: [4, 6, 2], weighted: true, rows: 2500 },
  ],
  ["the causal forest on clusters", forest, { clusters: 300 }],
  ["BCF", bayesian, {}],
])("removes a hidden bias from %s, directly and by refitting", async (_, estimator, options) => {
  const { study, pairwise, truth } = drawHidden({ rows: 1200, ...options });
  const fit = await estimator.fit(study, run);
  const given = { confounding: { pairwise }, strengths: [0, 1], targets: ["all", "treated"] };
  const direct = await sensitivity(fit, given);
  const refitted = await sensitivity(fit, { ...given, refit: estimator }, run);
  expect([direct.method, refitted.method]).toEqual(["direct", "refit"]);
  for (const { arm, target, points } of [...direct.curves, ...refitted.curves]) {
    const [before, after] = points.map(
      ({ estimate, stdError }) => Math.abs(estimate - truth(target, +arm)) / stdError,
    );
    expect(before).toBeGreaterThan(3);
    expect(after).toBeLessThan(3);
  }
  for (const [at, { points }] of refitted.curves.entries()) {
    expect(Math.abs(points[1].estimate - direct.curves[at].points[1].estimate)).toBeLessThan(
      points[1].stdError,
    );
  }
});

it("corrects the outcome by ((1 − e) z − e (1 − z)) c(z, x)", () => {
  const { oracle, study, confounding } = drawHidden({ rows: 2000 });
  const { values } = correctedStudy(oracle, confounding).outcome;
  for (let row = 0; row < 50; row++) {
    const [z, e] = [study.treatment.values[row], oracle.nuisances.propensity[0][row]];
    expect(values[row]).toBeCloseTo(
      study.outcome.values[row] - ((1 - e) * z - e * (1 - z)) * confounding(row, String(z)),
      10,
    );
  }
});

it("gives a corrected study whose row effects are the true ones", async () => {
  const { oracle, confounding, truth } = drawHidden({ rows: 5000 });
  const { effects } = await linear.fit(correctedStudy(oracle, confounding), run);
  expect(Math.abs(weightedMean(effects[0].estimate) - truth("all"))).toBeLessThan(0.1);
});

it("finds flips with few refits, which a separate fit confirms", async () => {
  const fit = await forest.fit(drawHidden({ rows: 500 }).study, run);
  const { curves, refits } = await sensitivity(
    fit,
    { refit: forest, strengths: [0], targets: ["overlap"] },
    run,
  );
  const at = async (strength) =>
    (await sensitivity(fit, { refit: forest, strengths: [strength], targets: ["overlap"] }, run))
      .curves[0].points[0];
  const {
    flips,
    points: [{ stdError }],
  } = curves[0];
  expect(refits).toBeLessThanOrEqual(5);
  expect(Math.abs((await at(flips.estimate)).estimate)).toBeLessThan(0.2 * stdError);
  expect(Math.abs((await at(flips.interval)).lower)).toBeLessThan(0.2 * stdError);
});

it("fits no propensity again, and gives every refit the seed of the fit", async () => {
  const seen = { propensity: 0, seeds: new Set() };
  const watched = (factory, name, watch) =>
    defineLearner({
      ...factory.definition,
      name,
      fit(data, options, context) {
        watch(context);
        return factory.definition.fit(data, options, context);
      },
    })();
  const estimator = drLearner({
    learner: watched(leastSquares, "outcome", ({ seed }) => seen.seeds.add(seed)),
    propensityLearner: watched(logistic, "propensity", () => seen.propensity++),
  });
  const fit = await estimator.fit(drawHidden({ rows: 300 }).study, { ...run, seed: 7 });
  const before = [seen.propensity, seen.seeds.size];
  const prior = { uniform: { from: 0, to: 1 } };
  const { curves, refits } = await sensitivity(
    fit,
    { refit: estimator, prior, targets: ["all"] },
    { ...run, seed: 7 },
  );
  expect(refits).toBeGreaterThanOrEqual(5);
  expect([seen.propensity, seen.seeds.size]).toEqual(before);
  expect(curves[0].pooled.estimate).toBeCloseTo(averageEffect(fit).estimate - 0.5, 1);
});

it("refits an estimator that was lent its nuisances", async () => {
  const { study } = drawHidden({ rows: 400 });
  const learners = { outcome: leastSquares(), propensity: logistic() };
  const nuisances = await withContext(run, [], (context) =>
    estimateNuisances(study, learners, context),
  );
  const fit = { ...(await knnMatching().fit(study, run)), nuisances };
  const given = { confounding: { byArm: { 0: 0.2, 1: 1 } }, strengths: [1], targets: ["all"] };
  const [direct, refitted] = [
    await sensitivity(fit, given),
    await sensitivity(fit, { ...given, refit: knnMatching() }, run),
  ];
  expect(refitted.curves[0].points[0].estimate).toBeCloseTo(direct.curves[0].points[0].estimate, 1);
});

it("keeps a probit fit on the direct route, and says when refits drop the link", async () => {
  const fit = await bayesian.fit(drawHidden({ rows: 300, binary: true }).study, run);
  const given = { strengths: [0.05], targets: ["all"] };
  const direct = await sensitivity(fit, given);
  expect(direct.curves[0].points[0].upper).toBeCloseTo(averageEffect(fit).upper - 0.05, 10);
  const { warnings } = await sensitivity(fit, { ...given, refit: bayesian }, run);
  expect(warnings.map(({ code }) => code)).toContain("refitted-as-continuous");
});

it("moves a posterior that has no propensity, but corrects no outcome without one", async () => {
  const { study } = drawHidden({ rows: 200 });
  const fit = await bcf({ ...small, propensityLearner: null }).fit(study, run);
  const { curves } = await sensitivity(fit, {
    confounding: { byArm: { 0: 3, 1: 0 } },
    strengths: [0, 1],
  });
  const [before, after] = curves[0].points;
  expect(curves.map(({ target }) => target)).toEqual(["all", "treated", "control"]);
  expect(before.lower).toBeCloseTo(averageEffect(fit).lower, 10);
  expect(before.estimate - after.estimate).toBeCloseTo(
    3 * weightedMean(study.treatment.values),
    10,
  );
  expect(after.stdError).toBeGreaterThan(before.stdError);
  expect(() => correctedStudy(fit, 1)).toThrow(/needs propensities/);
});

it("reports rising progress, can be cancelled, and refuses another estimator", async () => {
  const fit = await linear.fit(drawHidden({ rows: 200 }).study, run);
  const controller = new AbortController();
  const fractions = [];
  function onProgress({ fraction, stage }) {
    fractions.push(fraction);
    if (stage.startsWith("refit 3")) controller.abort();
  }
  const cancelled = sensitivity(
    fit,
    { refit: linear },
    { ...run, onProgress, signal: controller.signal },
  );
  await expect(cancelled).rejects.toMatchObject({ code: "cancelled" });
  expect(fractions).toEqual([...fractions].sort((a, b) => a - b));
  expect(fractions.at(-1)).toBeGreaterThan(0.2);
  expect(fractions.at(-1)).toBeLessThan(0.6);
  await expect(sensitivity(fit, { refit: forest })).rejects.toThrow(/fit is of dr-learner/);
});
