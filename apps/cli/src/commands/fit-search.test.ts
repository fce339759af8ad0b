import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { causal, ROLES, trial, useScratchFolder } from "../harness.fixture.js";

useScratchFolder();

const LINE = `fit trial.csv ${ROLES} --propensity 0.5 --threads 1 --config search.json`;

function fit(candidates, out) {
  const options = { candidates, outcomeLearner: "ridge" };
  writeFileSync("trial.csv", trial());
  writeFileSync("search.json", JSON.stringify({ estimator: "search", options }));
  return causal(`${LINE} --out ${out}`);
}

test("a search from a config prints its leaderboard, and only its timings differ between runs", async () => {
  const candidates = [
    { space: "t-learner", vary: { learner: { choices: [{ space: "ridge" }, "rigde"] } } },
    "linear-interactions",
  ];
  const { code, stdout, stderr } = await fit(candidates, "a");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(/difference +std. error +weight +seconds +candidate/);
  expect(stdout).toMatch(/Failed: t-learner\(learner=rigde\)/);

  await fit(candidates, "b");
  const [a, b] = ["a", "b"].map((out) => JSON.parse(readFileSync(`${out}/summary.json`, "utf8")));
  expect(Object.keys(a.timings.candidateSeconds)).toHaveLength(5);
  expect({ ...a, timings: 0 }).toEqual({ ...b, timings: 0 });
  expect(readFileSync("a/model.causal")).toEqual(readFileSync("b/model.causal"));
  expect((await causal("predict a/model.causal trial.csv")).code).toBe(0);
});

test("a misspelt option of a space is bad input", async () => {
  const { code, stderr } = await fit([{ space: "dml", vary: { fold: { choices: [2] } } }], "a");
  expect([code, stderr]).toEqual([2, expect.stringContaining('Unknown option "fold" for dml')]);
});
