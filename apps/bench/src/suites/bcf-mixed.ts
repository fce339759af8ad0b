import { z } from "zod";
import type { Benchmark } from "../benchmark.js";
import { firstReplication, mixedData, mixedOptions, mixedTable, stage } from "./mixed.js";
import { chainOptions } from "./targeted-selection.js";

const options = z.strictObject({
  stage: stage
    .default("reporting")
    .describe("which mixed problems: development, for trials, or reporting (default: reporting)"),
  ...mixedOptions,
  ...chainOptions.shape,
});

export const bcfMixed: Benchmark<typeof options> = {
  name: "bcf-mixed",
  description: "PEHE of the default BCF, over dbarts' BART's and the causal forest's",
  cases: ["mixed"],
  options,
  config: (_, { chains, burnIn, draws, ...size }) => ({
    title: `BCF on the mixed problems (${size.stage})`,
    estimators: [
      { name: "bcf", options: { chains, burnIn, draws } },
      { peer: "dbarts" },
      { name: "causal-forest" },
    ],
    data: [mixedData(size)],
    firstReplication: firstReplication(size.stage),
    metrics: ["pehe"],
  }),
  tables: ({ rows }) => [mixedTable(rows, "bcf")],
};
