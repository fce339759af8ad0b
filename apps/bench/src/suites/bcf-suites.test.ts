import { readFileSync } from "node:fs";
import { afterAll, expect, it, vi } from "vitest";
import { runBenchmark } from "../benchmark.js";
import { scratchFolder } from "../harness.fixture.js";
import { runSuite } from "../suite.js";
import { bcfCoverage } from "./bcf-coverage.js";
import { bcfMixed } from "./bcf-mixed.js";
import { bcfSpeed } from "./bcf-speed.js";
import { calibration } from "./calibration.js";
import { targetedSelection } from "./targeted-selection.js";

const folder = scratchFolder();
vi.stubEnv("CAUSAL_PEERS", "");
// Timed jobs start the app from source.
vi.stubEnv("NODE_OPTIONS", `--import ${import.meta.resolve("tsx")}`);
afterAll(() => vi.unstubAllEnvs());

const context = { folder, progress() {} };
const short = { rows: 200, chains: 1, burnIn: 40, draws: 40, threads: 1 };

async function resultOf(outcome) {
  return JSON.parse(readFileSync((await outcome).paths[0], "utf8"));
}

it("counts every run once in each quantity's ranks", async () => {
  const { rows } = await resultOf(
    runSuite(calibration, ["bcf"], { runs: 9, thinning: 2 }, context),
  );
  expect(rows.map(({ quantity }) => quantity)).toContain("average effect");
  for (const { ranks } of rows) expect(ranks.reduce((sum, count) => sum + count)).toBe(9);
});

it("measures BART's effective draws, and its error against the outcome's mean", async () => {
  const options = { only: "causal", rows: 300, burnIn: 50, draws: 100 };
  const { rows } = await resultOf(runSuite(bcfSpeed, ["mixing-15000x10"], options, context));
  const [{ effectiveSize, score }] = rows[0].causal;
  expect(effectiveSize).toBeGreaterThan(2);
  expect(effectiveSize).toBeLessThan(150);
  // The noise alone has a standard deviation of 1.
  expect(score).toBeLessThan(0.9);
});

it("judges a posterior average against its own sample's, on one design unless told", async () => {
  const options = { ...short, runs: 2, only: "bart,bcf" };
  const { tables } = await resultOf(runBenchmark(targetedSelection, [], options, folder));
  const [average, individual] = tables.map(({ columns, rows }) =>
    rows.map((row) => Number.parseFloat(row[columns.indexOf("Bias")])),
  );
  expect(average).toHaveLength(2);
  // The posterior mean of an average is the average of the rows' posterior means.
  expect(average).toEqual(individual.map((bias) => expect.closeTo(bias, 2)));
});

it("leaves BCF at its defaults unless told", () => {
  for (const suite of [bcfCoverage, bcfMixed, targetedSelection]) {
    const { estimators } = suite.config(suite.cases, suite.options.parse({}));
    expect(estimators.find(({ name }) => name === "bcf").options).toEqual({});
  }
});

it("divides BCF's error by each estimator's that ran", async () => {
  const options = { ...short, stage: "development", problems: 1 };
  const { tables } = await resultOf(runBenchmark(bcfMixed, [], options, folder));
  const [, , ours, dbarts, forest, ...ratios] = tables[0].rows.at(-1);
  expect(dbarts).toBe("skipped");
  expect(ratios.map(Number)).toEqual([expect.closeTo(ours / forest, 1.5)]);
});
