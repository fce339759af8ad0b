import { readFileSync } from "node:fs";
import { weightedMean } from "@causal/core";
import { afterAll, expect, it, vi } from "vitest";
import { runBenchmark } from "../benchmark.js";
import { runHere, scratchFolder } from "../harness.fixture.js";
import { drawLinear, POPULATIONS } from "../linear-populations.js";
import { runSuite } from "../suite.js";
import { boosting } from "./boosting.js";
import { learners } from "./learners.js";
import { metaLearners } from "./meta-learners.js";
import { orthogonality } from "./orthogonality.js";
import { shapes } from "./shapes/shapes.js";
import { stacked } from "./stacked.js";

const folder = scratchFolder();
vi.stubEnv("CAUSAL_PEERS", "");
// Timed jobs start the app from source.
vi.stubEnv("NODE_OPTIONS", `--import ${import.meta.resolve("tsx")}`);
afterAll(() => vi.unstubAllEnvs());

async function rowsOf(suite, cases, options) {
  const { paths } = await runSuite(suite, cases, options, { folder, progress() {} });
  return JSON.parse(readFileSync(paths[0], "utf8")).rows;
}

const alone = { only: "causal", threads: "1", rows: 400, rounds: 40, runs: 1 };

it("scores a booster on new rows with skew, gaps and text", async () => {
  const [{ causal }] = await rowsOf(boosting, ["rough"], { ...alone, learners: "boosting" });
  // The noise alone has variance 1, and the outcome about 25.
  expect(causal[0].score).toBeGreaterThan(1);
  expect(causal[0].score).toBeLessThan(15);
});

it("gives a classifier a class to learn, and an instrumental forest an instrument", async () => {
  const cases = ["instrumental-forest", "logistic"];
  const settings = { shapes: "small", through: "library", threads: 1 };
  const [forest, logistic] = await rowsOf(shapes, cases, settings);
  // Predicting no effect has an error of about 1.
  expect(forest.small.rmse).toBeLessThan(0.9);
  expect(logistic.small).toEqual({
    fitSeconds: expect.any(Number),
    predictSeconds: expect.any(Number),
  });
});

it("names the peer that a booster lacks before timing anything", async () => {
  await expect(rowsOf(boosting, [], { learners: "symmetric-boosting" })).rejects.toThrow(
    /setup catboost/,
  );
});

it("counts a meta-learner's boosted fits, leaving out the warm-up's", async () => {
  const [{ causal }] = await rowsOf(metaLearners, ["small"], {
    ...alone,
    estimators: "r",
    folds: 2,
  });
  // The outcome and the effect without each fold, and the effect on all rows.
  expect(causal[0].learnerRows.sort()).toEqual([200, 200, 200, 200, 400]);
});

it.each(Object.entries(POPULATIONS))(
  "states the true coefficients and averages of %s",
  (_, population) => {
    const { study, trueEffects } = drawLinear(population, 20_000, 1);
    for (const [contrast, { coefficients, average }] of population.truths.entries()) {
      const effectOf = (row) =>
        study.features.columns.reduce(
          (sum, { name, values }) => sum + (coefficients[name] ?? 0) * values[row],
          coefficients["(intercept)"] ?? 0,
        );
      for (let row = 0; row < 20; row++)
        expect(effectOf(row)).toBeCloseTo(trueEffects[contrast][row], 10);
      expect(weightedMean(trueEffects[contrast], study.weights)).toBeCloseTo(average, 1);
    }
  },
);

it("biases each singly robust estimate with its wrong model, and scores DML's intervals", async () => {
  const rows = await rowsOf(orthogonality, ["double-robustness", "dose"], { rows: 1000, runs: 4 });
  const [neither, outcome, propensity, , dose] = rows.map(({ figures }) => figures);
  expect(outcome["Plug-in bias"].mean).toBeGreaterThan(neither["Plug-in bias"].mean + 0.05);
  expect(propensity["Weighting bias"].mean).toBeGreaterThan(neither["Weighting bias"].mean + 0.05);
  expect(dose["Rows %"].mean).toBeGreaterThan(0.7);
});

it("keeps the reporting data apart from the development data, which is the default", async () => {
  const configOf = (given) => stacked.config(stacked.cases, stacked.options.parse(given));
  expect(JSON.stringify(configOf({}))).not.toMatch(/reporting/);
  expect(configOf({ stage: "reporting" })).toMatchObject({
    firstReplication: 11,
    data: [{ replications: 40 }, { design: expect.arrayContaining(["mixed-reporting-24"]) }],
  });
  const tiny = { problems: 1, rows: 100, threads: 1, only: "causal-forest" };
  const { markdown } = await runBenchmark(stacked, ["mixed"], tiny, folder);
  expect(markdown).toMatch(/\| all +\| 1 +\| \d\.\d{3} /);
});

it("shows refusals in the matrix, and gives the same effects with a shared study", async () => {
  const chosen = {
    estimators: "t-learner,dr-learner",
    learners: "least-squares,probability-forest",
  };
  const config = {
    ...learners.config(["ihdp"], learners.options.parse(chosen)),
    data: [{ design: "smooth-step", rows: 200, replications: 2, label: "ihdp" }],
  };
  const shared = await runHere(config, folder);
  const figure = expect.stringMatching(/^\d\.\d{3}$/);
  expect(learners.tables(shared)[0].rows).toEqual([
    ["least-squares", figure, figure],
    ["probability-forest", "refused", "refused"],
  ]);
  const apart = await runHere({ ...config, shareStudies: false, allowRefusals: false }, folder);
  expect(apart.rows.map(({ status }) => status)).toEqual(["done", "done", "failed", "failed"]);
  expect(apart.rows[1].statistics).toEqual(shared.rows[1].statistics);
});
