import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CausalError, type Random } from "@causal/core";
import { simulate } from "@causal/data";
import { writeDataFile } from "../../data-file.js";
import { COMMAND } from "../../paths.js";
import { readConfig } from "../../runner/config.js";
import { type FuzzCase, mutateBytes, mutateData } from "./mutate.js";

const BENCH_CONFIG = {
  title: "Two estimators",
  estimators: [
    { name: "causal-forest", options: { trees: 20 }, sweep: { minNodeSize: [5, 10] } },
    { peer: "grf", label: "grf" },
  ],
  data: [{ design: ["smooth-step"], rows: 200, testRows: 50 }, { dataset: "ihdp" }],
  ...{ replications: 2, metrics: ["pehe"], rivals: false, timeoutSeconds: 60 },
};

const COMMAND_CONFIG = {
  ...{ treatment: "treatment", outcome: "outcome", covariates: ["x1", "x2"], categorical: [] },
  ...{ control: 0, propensity: 0.5, dropIncomplete: true, delimiter: ",", encoding: "utf-8" },
  ...{ estimator: "t-learner", seed: 1, threads: 1, averages: { folds: 2 } },
  options: { folds: 2, learner: { name: "ridge", options: { penalty: 1 } } },
};

const BAD_INPUT = 2;

function writeMutated(config: object, random: Random, folder: string): string {
  const path = join(folder, "config.json");
  const content =
    random.integer(4) === 0
      ? mutateBytes(Buffer.from(JSON.stringify(config)), random)
      : JSON.stringify(mutateData(config, config, random));
  writeFileSync(path, content);
  return path;
}

export const CONFIG_CASES: Readonly<Record<string, FuzzCase>> = {
  async "bench-config"(random, folder) {
    await readConfig(writeMutated(BENCH_CONFIG, random, folder));
  },
  async "command-config"(random, folder) {
    const data = join(folder, "data.csv");
    if (!existsSync(data)) await writeDataFile(data, simulate("smooth-step", { rows: 200 }).table);
    const config = writeMutated(COMMAND_CONFIG, random, folder);
    const parameters = [...process.execArgv, COMMAND, "fit", data, "--config", config];
    const { status, stderr } = spawnSync(process.execPath, parameters, { timeout: 20_000 });
    if (status === BAD_INPUT) throw new CausalError("invalid-option", String(stderr));
    if (status !== 0) throw new Error(`The command ended with ${status}: ${stderr}`);
  },
};
