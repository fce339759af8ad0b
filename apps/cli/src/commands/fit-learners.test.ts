import { readFileSync, writeFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { causal, ROLES, trial, useScratchFolder } from "../harness.fixture.js";

useScratchFolder();
beforeEach(() => writeFileSync("trial.csv", trial(300)));

const BARE = `fit trial.csv ${ROLES} --threads 1`;

async function fitted(flags) {
  const { code, stdout, stderr } = await causal(`${BARE} ${flags} --out out`);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  const summary = JSON.parse(readFileSync("out/summary.json", "utf8"));
  expect(summary.averageEffects[0].estimate).toBeCloseTo(2, 0);
  const lines = (await causal("predict out/model.causal trial.csv")).stdout.trim().split("\n");
  const predicted = lines.slice(1).map((line) => line.split(","));
  expect(predicted).toHaveLength(300);
  for (const [, , effect] of predicted) expect(Math.abs(effect - 2)).toBeLessThan(1);
  return { text: stdout, summary, predicted };
}

test.each(["s-learner", "t-learner", "x-learner", "r-learner", "dr-learner", "ipsw"])(
  "%s goes from fit to predict over a learner from --set",
  async (name) => {
    const { summary, predicted } = await fitted(`--estimator ${name} --set learner=ridge`);
    expect(summary.options.learner.name).toBe("ridge");
    expect(predicted[0].slice(3)).toEqual(["", "", ""]);
  },
);

test("--config fills each slot, and the bootstrap's intervals reach predict", async () => {
  const options = {
    outcomeLearner: { name: "random-forest", options: { trees: 5 } },
    propensityLearner: "logistic",
    effectLearner: "least-squares",
    folds: 2,
    bootstrap: 20,
  };
  writeFileSync("study.json", JSON.stringify({ estimator: "dr-learner", options }));
  const { predicted } = await fitted("--config study.json");
  for (const [, , , error] of predicted) expect(Number(error)).toBeGreaterThan(0);
});

test("dml prints its coefficients, with intervals when it has them", async () => {
  const { text, summary } = await fitted("--estimator dml --set learner=ridge");
  expect(text).toMatch(/\(intercept\) +\S+ +\S+ to \S+\n.*x .*\n.*zone = east/);
  expect(summary.details.coefficients[0]).toMatchObject({ estimate: expect.closeTo(2, 0) });
  const sparse = await fitted("--estimator dml --set learner=ridge --set effectLearner=sparse");
  expect(sparse.text).toMatch(/Coefficient\n.*\(intercept\)/s);
});

test("the causal forest centres with any learner", async () => {
  const usual = await fitted("--set trees=40");
  const { summary } = await fitted(
    "--set trees=40 --set outcomeLearner=boosting --set outcomeLearner.options.rounds=5 --set propensityLearner=logistic",
  );
  expect(summary.overlap).not.toEqual(usual.summary.overlap);
});

test("the average effects take their own learners, alike from --set and --config", async () => {
  const base = "--estimator knn-matching";
  const usual = await fitted(base);
  const set = await fitted(
    `${base} --set averages.learner=ridge --set averages.propensityLearner=logistic`,
  );
  const averages = { outcomeLearner: "ridge", propensityLearner: { name: "logistic" } };
  writeFileSync("study.json", JSON.stringify({ averages }));
  const config = await fitted(`${base} --config study.json`);
  expect(set.summary.averages.propensityLearner.name).toBe("logistic");
  expect(config.summary.averageEffects).toEqual(set.summary.averageEffects);
  expect(set.summary.averageEffects).not.toEqual(usual.summary.averageEffects);
  expect(set.predicted).toEqual(usual.predicted);
});

test.each([
  ["averages.learner=nope", /no learner named "nope"/],
  ["averages.lerner=ridge", /Unknown option "lerner" for averages/],
])("--set %s is refused before the data is read", async (assignment, message) => {
  const { code, stderr } = await causal(`fit absent.csv ${ROLES} --set ${assignment}`);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
});
