import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { DATA_FOLDER, SAMPLES_FOLDER } from "../../../test/data-folder.js";
import { causal } from "./harness.fixture.js";

const card = resolve(SAMPLES_FOLDER, "card.csv");
const hillstrom = resolve(DATA_FOLDER, "hillstrom/hillstrom.csv");

async function summaryOf(line, more) {
  const { code, stdout, stderr } = await causal(`fit ${line} --json`, more);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}

test.skipIf(!existsSync(card))(
  "Card's return to schooling agrees with two-stage least squares for ten seeds",
  async () => {
    const roles =
      "--treatment educ --outcome lwage --instrument nearc4 --covariates exper,expersq,black,south,smsa";
    for (let seed = 1; seed <= 10; seed++) {
      const summary = await summaryOf(`${roles} --set trees=400 --seed ${seed}`, [card]);
      const [{ estimate, stdError }] = summary.averageEffects;
      expect(Math.abs(estimate - 0.132)).toBeLessThan(stdError);
      expect(stdError).toBeLessThan(0.08);
    }
  },
);

test.skipIf(!existsSync(hillstrom))("Hillstrom's two e-mails agree with grf 2.6.1", async () => {
  const { averageEffects } = await summaryOf(
    `--treatment segment --outcome visit --covariates all --exclude conversion,spend --propensity ${1 / 3} --set trees=200`,
    [hillstrom, "--control", "No E-Mail"],
  );
  for (const [arm, estimate, stdError] of [
    ["Mens E-Mail", 0.0761, 0.0034],
    ["Womens E-Mail", 0.0455, 0.0032],
  ]) {
    const found = averageEffects.find((one) => one.arm === arm && one.target === "all");
    expect(Math.abs(found.estimate - estimate)).toBeLessThan(stdError / 2);
    expect(Math.abs(found.stdError / stdError - 1)).toBeLessThan(0.1);
  }
});
