import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadModel, saveModel } from "@causal/core";
import { catalogue } from "@causal/toolkit";
import { afterAll, expect, test } from "vitest";
import { FROZEN_MODELS } from "../../paths.js";
import { runCases } from "./run-cases.js";

const folder = mkdtempSync(join(tmpdir(), "causal-fuzz-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("a model file with damaged bytes is never loaded", async () => {
  const tally = await runCases("model-bytes", 200, 1, folder);
  expect(tally).toMatchObject({ refused: 200, accepted: 0, faults: [] });
});

test.each([
  ["model-body", 200],
  ["model-state", 500],
  ["bench-config", 100],
  ["npz-fields", 12],
  ["npz-header", 20],
  ["policy-state", 60],
])("a mutated %s is refused with a CausalError, or works", async (kind, count) => {
  const { refused, accepted, faults } = await runCases(kind, count, 1, folder);
  expect(faults).toEqual([]);
  expect(Math.min(refused, accepted)).toBeGreaterThan(0);
});

test.each([
  ["an X-learner without sides", "x-learner", (state) => ({ ...state, sides: [] })],
  [
    "a forest without groups",
    "causal-forest",
    (state) => ({ ...state, forest: { ...state.forest, groupSize: 1 } }),
  ],
  [
    "an S-learner over classes",
    "s-learner",
    (state) => ({ ...state, model: { learner: "constant", state: [0.2, 0.3, 0.5] } }),
  ],
  [
    "a forest with more columns than covariates",
    "causal-forest",
    (state) => {
      const binning = [...state.forest.binning, { feature: 2, edges: new Float64Array(1) }];
      return { ...state, forest: { ...state.forest, binning } };
    },
  ],
])("%s is an invalid model", (_, name, damage) => {
  const model = loadModel(readFileSync(join(FROZEN_MODELS, `${name}.causal`)), catalogue);
  const bytes = saveModel({ ...model, state: damage(model.state) });
  expect(() => loadModel(bytes, catalogue).predict([{ x: 1, zone: "a" }])).toThrow(
    expect.objectContaining({ code: "invalid-model" }),
  );
});
