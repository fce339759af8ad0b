// Bundles the prediction-only entries of the built packages, as a user would.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect, test } from "vitest";
import { loadModel } from "../packages/core/src/index.js";
import { LAYERS_HEX, MODULE_HEX } from "../packages/kernels/src/generated/module.js";
import { catalogue } from "../packages/toolkit/src/index.js";
import { predictors } from "../packages/toolkit/src/predict.js";
import { scratchProject } from "./scratch-project.js";

const read = (name) =>
  readFileSync(new URL(`../packages/toolkit/fixtures/format-1/${name}`, import.meta.url));
const { rows, models } = JSON.parse(read("predictions.json").toString());
const predict = (load, name, code) => load(read(`${name}.causal`), code).predict(rows);

/** Names that minifying keeps: of threads, of a definition's fitting half, of growing trees and of training networks. */
const FITTING =
  /stepAdam|learningRate|Worker|worker_threads|capabilities|searchSpace|relabel|fillHistogram|\.stage\(/;

async function bundle(source) {
  const root = scratchProject({ "entry.js": source });
  const { output } = await build({
    ...{ root, configFile: false, logLevel: "warn" },
    build: {
      rolldownOptions: {
        input: join(root, "entry.js"),
        preserveEntrySignatures: "strict",
        output: { entryFileNames: "bundle.js" },
      },
    },
  });
  expect(output).toHaveLength(1);
  const [{ code }] = output;
  expect(code.match(FITTING)?.[0]).toBeUndefined();
  expect(code.includes(MODULE_HEX)).toBe(false);
  return { code, ...(await import(pathToFileURL(join(root, "dist/bundle.js")).href)) };
}

test("a forest's bundle is at most 40 kB gzipped, cannot fit, and predicts the same bits", async () => {
  const served = await bundle(`export { loadModel } from "@causal/core/predict";
    export { causalForestPredictor } from "@causal/forest/predict";`);
  expect(gzipSync(served.code).length).toBeLessThanOrEqual(40_000);
  expect(served.code.includes(LAYERS_HEX)).toBe(false);
  for (const name of ["causal-forest", "multi-arm-forest", "local-linear-forest"]) {
    expect(predict(served.loadModel, name, [served.causalForestPredictor])).toEqual(
      predict(loadModel, name, catalogue),
    );
  }
});

test("the toolkit's bundle cannot fit, and predicts the same bits for every frozen model", async () => {
  const served = await bundle('export * from "@causal/toolkit/predict";');
  for (const name of Object.keys(models)) {
    const found = predict(served.loadModel, name, served.predictors);
    expect(found, name).toEqual(predict(loadModel, name, catalogue));
  }
});

test("every definition is built on one of the predictors", () => {
  const halves = catalogue.map(({ kind, name, state, predict }) => ({
    kind,
    name,
    state,
    predict,
  }));
  expect(new Set(predictors)).toEqual(new Set(halves));
});

test.each(["auto", "bcf"])("the predictor of %s brings what its model holds by default", (name) => {
  const own = predictors.filter((predictor) => predictor.name === name);
  expect(predict(loadModel, name, own)).toEqual(predict(loadModel, name, catalogue));
});

test.each(Object.keys(models))("%s gives a row the same effect alone as among many", (name) => {
  const model = loadModel(read(`${name}.causal`), catalogue);
  const [many] = model.predict(Array(20).fill(rows).flat()).effects;
  for (const [at, row] of rows.entries()) {
    const [{ estimate, stdError }] = model.predict([row]).effects;
    expect([estimate[0], stdError?.[0]]).toEqual([many.estimate[at], many.stdError?.[at]]);
  }
});
