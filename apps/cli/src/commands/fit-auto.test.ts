import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { causal, ROLES, trial, useScratchFolder } from "../harness.fixture.js";

useScratchFolder();

const LINE = `fit trial.csv ${ROLES} --threads 1 --estimator auto --out result`;

test("auto prints its leaderboard and averages, and its model predicts without intervals", async () => {
  writeFileSync("trial.csv", trial());
  const { code, stdout, stderr } = await causal(`${LINE} --set effort=quick`);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(/weight +seconds +candidate.* \d\.\d\d {2}stacked T-learner/s);
  const { averageEffects } = JSON.parse(readFileSync("result/summary.json", "utf8"));
  expect(averageEffects[0].stdError).toBeGreaterThan(0);

  const predicted = await causal("predict result/model.causal trial.csv");
  expect(predicted.code).toBe(0);
  expect(predicted.stdout.split("\n")[1].trim()).toMatch(/\d,,,$/);
});

test("an unknown effort is bad input, and the message lists the known ones", async () => {
  writeFileSync("trial.csv", trial());
  const { code, stderr } = await causal(`${LINE} --set effort=fast`);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/quick.*standard.*thorough/s)]);
});
