import { readFileSync } from "node:fs";
import { afterAll, expect, it, vi } from "vitest";
import { scratchFolder } from "../harness.fixture.js";
import { runSuite } from "../suite.js";
import { boosting } from "./boosting.js";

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

it("names the peer that a booster lacks before timing anything", async () => {
  await expect(rowsOf(boosting, [], { learners: "symmetric-boosting" })).rejects.toThrow(
    /setup catboost/,
  );
});
