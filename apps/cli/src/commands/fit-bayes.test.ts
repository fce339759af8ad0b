import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { causal, FIT, ROLES, trial, useScratchFolder } from "../harness.fixture.js";

useScratchFolder();
beforeEach(() => writeFileSync("trial.csv", trial()));

const read = (path) => readFileSync(path, "utf8");
const SMALL = { prognosticTrees: 2, effectTrees: 1, burnIn: 30, chains: 2 };

async function fitted(options) {
  const settings = Object.entries(options).map(([key, value]) => `--set ${key}=${value}`);
  const line = `fit trial.csv ${ROLES} --propensity 0.5 --threads 1 --estimator bcf --out out`;
  const { code, stdout, stderr } = await causal(`${line} ${settings.join(" ")}`);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return { text: stdout.replace(/\s+/g, " "), summary: JSON.parse(read("out/summary.json")) };
}

test("bcf takes its settings, reports a posterior, and its model predicts", async () => {
  const options = { ...SMALL, warmStart: 2, draws: 40 };
  const { text, summary } = await fitted(options);
  expect(summary).toMatchObject({ options, details: { sampler: { sweeps: 72 } } });
  expect(summary.averageEffects[0]).toMatchObject({
    estimate: expect.closeTo(2, 0),
    posterior: { probabilityPositive: 1 },
  });
  expect(text).toMatch(/95% credible interval .* probability of that direction is over 99%/);
  expect(text).toMatch(/R-hat ESS all rows/);
  expect(text).toContain("stopped at the draws asked for, after 72 sweeps, and had not converged");
  expect((await causal("predict out/model.causal trial.csv")).stdout).toBe(read("out/effects.csv"));
});

test("the summary says whether the sampler converged or hit its cap", async () => {
  const flat = { ...SMALL, prognosticCovariates: "[]", effectCovariates: "[]" };
  expect((await fitted({ ...flat, chains: 4 })).text).toMatch(/The sampler converged after/);
  const { text } = await fitted({ ...SMALL, chains: 1, thinning: 1, maxSweeps: 600 });
  expect(text).toMatch(/hit its cap \(maxSweeps\) .* Warning: .* Raise --set maxSweeps/);
});

test("the traces are drawn, and a later fit removes them but not a file of the user's", async () => {
  expect((await fitted({ ...SMALL, draws: 20 })).text).toContain("traces.html");
  expect(read("out/traces.html")).toMatch(/^<!doctype html>.*<svg/s);
  await causal(`${FIT} --out out`);
  expect(readdirSync("out")).toEqual(["effects.csv", "model.causal", "summary.json"]);
  writeFileSync("out/traces.html", "mine");
  await causal(`${FIT} --out out`);
  expect(read("out/traces.html")).toBe("mine");
});
