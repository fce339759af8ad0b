// The expected figures were computed from the published files, independently of these loaders.
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineStudy, getColumn } from "@causal/core";
import { describe, expect, test } from "vitest";
import { DATA_FOLDER as dataDir } from "../../../../test/data-folder.js";
import { datasets, loadDataset } from "./index.js";
import { parseNpz } from "./npz.js";

const load = (name, replication = 1) => loadDataset(name, { replication, dataDir, offline: true });
const archive = (path, names) => parseNpz(readFileSync(resolve(dataDir, path)), names, path);
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const sum = (values) => values.reduce((total, value) => total + value, 0);

function cells(table, name) {
  const { values, codes, levels } = getColumn(table, name);
  return values ? [...values] : Array.from(codes, (code) => levels[code]);
}
const whole = ({ train, test }, name) => [...cells(train, name), ...cells(test, name)];
const effects = ({ truth }) => [...truth.train.effects[0], ...truth.test.effects[0]];
const sizes = ({ train, test }) => [train.rowCount, test.rowCount];
const among = (values, groups, group) => values.filter((_, row) => groups[row] === group);

describe.runIf(existsSync(dataDir))("the published files", () => {
  test.each([
    ["ihdp", 25],
    ["jobs", 17],
    ["twins", 75],
    ["twins-ganite", 30],
  ])("%s has %i covariates, a treatment, an outcome and no other column", async (name, count) => {
    const { roles, train, test } = await load(name);
    expect(defineStudy(train, roles).features.columns).toHaveLength(count);
    for (const { columns } of [train, test]) {
      expect([...columns.keys()]).toEqual([...roles.covariates, "treatment", "outcome"]);
    }
  });

  test.each(datasets)("$name repeats a replication, and its last one differs", async (set) => {
    const outcomes = async (replication) => {
      const { test, roles } = await load(set.name, replication);
      return cells(test, roles.outcome);
    };
    const first = await outcomes(1);
    expect(await outcomes(1)).toEqual(first);
    expect(await outcomes(set.replications)).not.toEqual(first);
  });

  test("IHDP has the standard test rows and an effect of 4 on its 139 treated", async () => {
    const standard = await archive("ihdp/ihdp_npci_1-100.test.npz", ["t", "yf", "mu0", "mu1"]);
    for (const replication of upTo(50)) {
      const data = await load("ihdp", replication);
      expect(sizes(data)).toEqual([672, 75]);
      const treated = among(effects(data), whole(data, "treatment"), 1);
      expect(treated).toHaveLength(139);
      expect(mean(treated)).toBeCloseTo(4, 9);
      for (const [row, outcome] of cells(data.test, "outcome").entries()) {
        const at = (name) => standard[name].at(row, replication - 1);
        expect(outcome).toBeCloseTo(at("yf"), 9);
        expect(data.truth.test.effects[0][row]).toBeCloseTo(at("mu1") - at("mu0"), 9);
      }
    }
  });

  test("IHDP's first two average effects are 4.016067 and 4.050839", async () => {
    const [first, second] = [await load("ihdp", 1), await load("ihdp", 2)];
    expect(mean(effects(first))).toBeCloseTo(4.016067, 6);
    expect(mean(effects(second))).toBeCloseTo(4.050839, 6);
    expect(new Set(whole(first, "x14"))).toEqual(new Set([1, 2]));
    const distinct = first.roles.covariates.map((name) => new Set(whole(first, name)).size);
    expect(distinct.filter((count) => count > 2)).toHaveLength(6);
  });

  test.each(upTo(10))("Jobs split %i has an experimental ATT of 0.07794019", async (split) => {
    const data = await load("jobs", split);
    expect(sizes(data)).toEqual([2570, 642]);
    expect(sum(data.truth.test.experimental)).toBe(144);
    const experimental = [...data.truth.train.experimental, ...data.truth.test.experimental];
    const groups = whole(data, "treatment").map((arm, row) => `${arm}${experimental[row]}`);
    const outcome = whole(data, "outcome");
    const [treated, controls, survey] = ["11", "01", "00"].map((g) => among(outcome, groups, g));
    expect([treated.length, controls.length, survey.length]).toEqual([297, 425, 2490]);
    expect(mean(treated) - mean(controls)).toBeCloseTo(0.07794019, 8);
    const { x } = await archive("jobs/jobs_DW_bin.new.10.test.npz", ["x"]);
    expect(cells(data.test, "x7")).toEqual(upTo(642).map((row) => x.at(row - 1, 6, split - 1)));
  });

  test("Twins has an ATE of −0.025200 and a naive difference of −0.112128", async () => {
    const data = await load("twins");
    const [treatment, outcome] = [whole(data, "treatment"), whole(data, "outcome")];
    expect(sizes(data)).toEqual([9587, 2397]);
    expect(sum(treatment)).toBe(8936);
    expect(mean(effects(data))).toBeCloseTo(-0.0252, 6);
    const naive = mean(among(outcome, treatment, 1)) - mean(among(outcome, treatment, 0));
    expect(naive).toBeCloseTo(-0.112128, 6);
    // The PEHE of predicting zero, over all rows.
    expect(Math.sqrt(mean(effects(data).map((effect) => effect ** 2)))).toBeCloseTo(0.32089, 5);
  });

  test("GANITE's Twins has an ATE of −0.016140, and treats about half", async () => {
    const data = await load("twins-ganite");
    expect(sizes(data)).toEqual([9120, 2280]);
    expect(mean(effects(data))).toBeCloseTo(-0.01614, 6);
    expect(Math.abs(mean(whole(data, "treatment")) - 0.5)).toBeLessThan(0.02);
  });

  test("Hillstrom's visit rates are 0.182757, 0.151400 and 0.106167", async () => {
    const data = await load("hillstrom");
    expect(sizes(data)).toEqual([51_200, 12_800]);
    const rate = (arm) => mean(among(whole(data, "visit"), whole(data, "segment"), arm));
    expect(rate("Mens E-Mail")).toBeCloseTo(0.182757, 6);
    expect(rate("Womens E-Mail")).toBeCloseTo(0.1514, 6);
    expect(rate("No E-Mail")).toBeCloseTo(0.106167, 6);
    const { treatment, encoding } = defineStudy(data.train, data.roles);
    expect(treatment.contrasts).toEqual(["Mens E-Mail", "Womens E-Mail"]);
    expect([encoding.length, encoding.filter(({ levels }) => levels).length]).toEqual([8, 3]);
  });
});
