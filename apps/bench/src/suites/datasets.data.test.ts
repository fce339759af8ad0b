import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { DATA_FOLDER } from "../../../../test/data-folder.js";
import { scratchFolder, startBench } from "../harness.fixture.js";

const folder = scratchFolder();

it.skipIf(!existsSync(DATA_FOLDER))(
  "scores each data set beside its published figures",
  async () => {
    const line = "datasets ihdp jobs --replications 1 --trees 50 --threads 1";
    const environment = { CAUSAL_DATA_DIR: DATA_FOLDER };
    const { status, stdout, stderr } = await startBench(line, folder, environment).finished;
    expect(status, stderr).toBe(0);
    const [, ihdp, jobs] = stdout.split("## ");
    const figures = (table) =>
      table
        .match(/causal-forest.*/)[0]
        .match(/\d+\.\d{3,}/g)
        .map(Number);
    expect(ihdp).toMatch(/PEHE .* ATE error.*TARNet +\| +\| 0.95 /s);
    expect(jobs).toMatch(/ATT error .* Policy risk.*Shalit/s);
    // Predicting no effect has a PEHE above 4 here.
    expect(figures(ihdp)[0]).toBeLessThan(1.5);
    expect(figures(jobs)[2]).toBeLessThan(0.5);
  },
);
