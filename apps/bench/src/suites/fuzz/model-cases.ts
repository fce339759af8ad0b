import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadModel, type Model } from "@causal/core";
import { catalogue } from "@causal/toolkit";
import { FROZEN_MODELS } from "../../paths.js";
import type { FuzzCase } from "./mutate.js";
import { frozenFiles, sealedCases, sealedFormat } from "./sealed-cases.js";

/** Rows that every frozen model can score. */
export const ROWS: object[] = JSON.parse(
  readFileSync(join(FROZEN_MODELS, "predictions.json"), "utf8"),
).rows;
/** One row and many go different ways down a tree. */
const BATCHES = [ROWS.slice(0, 1), Array(10).fill(ROWS).flat()];

function predict(model: Model): void {
  for (const batch of BATCHES) {
    for (const { estimate, stdError, lower, upper } of model.predict(batch).effects) {
      for (const values of [estimate, stdError ?? estimate, lower ?? estimate, upper ?? estimate]) {
        if (values.length === batch.length && values.every(Number.isFinite)) continue;
        throw new Error("It did not predict one finite number for each row.");
      }
    }
  }
}

export const MODEL_CASES: Readonly<Record<string, FuzzCase>> = sealedCases(
  sealedFormat("model", "\0causal\n"),
  frozenFiles(FROZEN_MODELS, ".causal"),
  (bytes) => loadModel(bytes, catalogue),
  predict,
);
