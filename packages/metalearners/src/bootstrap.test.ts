import { defineStudy, withContext } from "@causal/core";
import { expect, test } from "vitest";
import { refitOnResamples } from "./bootstrap.js";

const rows = Array.from({ length: 40 }, (_, row) => ({ x: row, w: row % 2, y: row % 7 }));
const study = defineStudy(rows, { treatment: "w", outcome: "y", covariates: ["x"] });
const state = { weights: new Uint8Array(5e6) };

test.each([
  [{ memory: 1 }, /1,000 refits needs about 5 GB .* Lower `bootstrap`/],
  [{ memory: 100, willSave: true }, /1,000 refits would take about 5 GB when saved/],
])("refits that cannot all be kept are refused after the first (%j)", async (run, message) => {
  let refits = 0;
  const refit = async (_, context) => {
    await new Promise((resolve) => setTimeout(resolve));
    context.advance(1);
    refits++;
    return state;
  };
  const work = withContext(run, [], (context) => refitOnResamples(study, 1000, refit, context));
  await expect(work).rejects.toThrow(message);
  expect(refits).toBeLessThan(20);
});
