// Four studies whose answers are well known. Small forests stand in for auto, to keep this quick.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { defineStudy } from "@causal/core";
import { loadDataset, openFile } from "@causal/data/node";
import { expect, test } from "vitest";
import { DATA_FOLDER as upstream } from "../../../../test/data-folder.js";
import { analyze, readStudy } from "../index.js";

const [hillstrom, jobs, nslm, lalonde] = [
  ...["hillstrom/hillstrom.csv", "jobs/jobs.npz"],
  ...["../samples/nslm.csv", "../samples/lalonde.csv"],
].map((path) => resolve(upstream, path));

const forest = (trees) => ({ name: "causal-forest", options: { trees } });
const studyOf = async (path, roles) =>
  (await readStudy(openFile(path), { covariates: "all", ...roles })).study;
const weighty = ({ threats }) =>
  threats.filter(({ weight }) => weight !== "minor").map(({ finding }) => finding);

test.skipIf(!existsSync(hillstrom))(
  "Hillstrom: both e-mails work, the women's mainly on buyers of women's goods, and targeting pays",
  async () => {
    const study = await studyOf(hillstrom, {
      ...{ treatment: "segment", control: "No E-Mail", outcome: "visit" },
      ...{ exclude: ["conversion", "spend"], propensity: "randomized" },
    });
    const terms = { value: 5, cost: { "Mens E-Mail": 0.2, "Womens E-Mail": 0.1 }, budget: 3000 };
    const { summary } = await analyze(study, { estimator: forest(200), ...terms });
    const { verdict, policy } = summary;
    expect(verdict.effects.map(({ finding }) => finding)).toEqual(["raises", "raises"]);
    expect(verdict.variation.title).toMatch(/"Womens E-Mail".* varies with .*"womens"/);
    expect(verdict.decision.finding).toBe("target");
    expect(policy.rules).toMatch(/mens/);
    const [, mens, womens] = policy.shares.map(({ share }) => share * summary.rows);
    expect(0.2 * mens + 0.1 * womens).toBeLessThanOrEqual(3000.001);
    expect(weighty(verdict)).toEqual([]);
  },
);

test.skipIf(!existsSync(nslm))(
  "NSLM: an effect of a quarter, too even to target, with errors by school",
  async () => {
    const roles = { treatment: "Z", outcome: "Y", cluster: "schoolid" };
    const study = await studyOf(nslm, { ...roles, categorical: ["C1", "C2", "C3", "XC"] });
    const { verdict, averageEffects } = (await analyze(study, { estimator: forest(400) })).summary;
    expect(Math.abs(averageEffects[0].estimate - 0.25)).toBeLessThan(0.02);
    expect(averageEffects[0].degreesOfFreedom).toBe(75);
    expect([verdict.variation.finding, verdict.decision.finding]).toEqual([
      "not-shown",
      "everyone",
    ]);
    expect(weighty(verdict)).toEqual(["confounding"]);
  },
);

test.skipIf(!existsSync(jobs))(
  "Jobs: only the treated can be spoken for, and no policy",
  async () => {
    const { train, roles } = await loadDataset("jobs", { dataDir: upstream, offline: true });
    const { summary, policy } = await analyze(defineStudy(train, roles), {
      estimator: forest(400),
    });
    const { effects, variation, decision } = summary.verdict;
    expect(effects[0].title).toMatch(/among the treated rows$/);
    expect(variation.title).toMatch(/may be bias|too little data/);
    expect([decision.finding, policy]).toEqual(["unclear", undefined]);
    expect(weighty(summary.verdict).slice(0, 2)).toEqual(["poor-overlap", "confounding"]);
  },
);

test.skipIf(!existsSync(lalonde))(
  "LaLonde: it works, and is too small to say for whom",
  async () => {
    const roles = { treatment: "treat", outcome: "re78", exclude: ["data_id"] };
    const study = await studyOf(lalonde, { ...roles, propensity: "randomized" });
    const { verdict } = (await analyze(study, { estimator: forest(2000) })).summary;
    expect(verdict.effects[0].finding).toBe("raises");
    expect(verdict.variation.title).toBe(
      "There is too little data to tell whether the effect varies",
    );
    expect(verdict.decision.title).toBe("Treat everyone, if it costs little");
    expect(weighty(verdict)).toEqual([]);
  },
);
