import { defineStudy, loadModel, Random, saveModel, weightedMean } from "@causal/core";
import { describe, expect, test } from "vitest";
import { Arena } from "./engine/arena.js";
import { cevae, cfr, ganite, site, tarnet } from "./index.js";
import { chooseHardRows } from "./methods/site.js";
import { applyLayers } from "./model/layers.js";
import { readInputs } from "./model/model.js";
import { declareArm } from "./training/batches.js";

const run = { threads: 1 };
const small = {
  units: 16,
  folds: 2,
  steps: 600,
  learningRate: 0.01,
  propensityLearner: "logistic",
};
const sigmoid = (x) => 1 / (1 + Math.exp(-x));
const error = (found, truth) =>
  Math.sqrt(weightedMean(found.map((value, row) => (value - truth(row)) ** 2)));

/** A normal confounder that is seen only through five noisy proxies. The effect is 1 for all. */
function proxyStudy(rowCount, seed) {
  const random = new Random(seed, "proxies");
  const names = ["a", "b", "c", "d", "e"];
  const rows = Array.from({ length: rowCount }, () => {
    const hidden = random.normal();
    const treatment = Number(random.uniform() < 1 / (1 + Math.exp(-2 * hidden)));
    const proxies = names.map((name) => [name, hidden + 1.5 * random.normal()]);
    return {
      ...Object.fromEntries(proxies),
      treatment,
      outcome: treatment + 2 * hidden + random.normal(),
    };
  });
  return defineStudy(rows, { treatment: "treatment", outcome: "outcome", covariates: names });
}

/** x drives treatment, outcome and effect, and its near copies make it a factor for CEVAE to find. */
function confounded(kind) {
  const random = new Random(1, "confounded");
  const rows = Array.from({ length: 2000 }, () => {
    const x = random.normal();
    const t = Number(random.uniform() < sigmoid(x));
    const means = kind === "binary" ? [sigmoid(x), sigmoid(3 * x + 1)] : [x, 2 * x + 1];
    const y =
      kind === "binary" ? Number(random.uniform() < means[t]) : means[t] + 0.5 * random.normal();
    return {
      x,
      near: x + 0.3 * random.normal(),
      far: x + 0.5 * random.normal(),
      t,
      y,
      effect: means[1] - means[0],
    };
  });
  return {
    rows,
    study: defineStudy(rows, { treatment: "t", outcome: "y", covariates: ["x", "near", "far"] }),
  };
}

describe.each([
  ["continuous", 0.35],
  ["binary", 0.13],
])("with a %s outcome", (kind, most) => {
  const { rows, study } = confounded(kind);
  test.each([
    ["tarnet", tarnet({ ...small, weightDecay: 3 })],
    ["cfr", cfr({ ...small, weightDecay: 3, batch: 32 })],
    ["site", site({ ...small, weightDecay: 3 })],
    ["ganite", ganite({ ...small, learningRate: 0.001, steps: 2300 })],
    ["cevae", cevae({ ...small, latent: 1 })],
  ])("%s finds effects that vary under confounding", async (_, estimator) => {
    const { model } = await estimator.fit(study, run);
    expect(error(model.predict(rows).effects[0].estimate, (row) => rows[row].effect)).toBeLessThan(
      most,
    );
  });
});

describe("a penalty draws the arms' representations together", () => {
  const random = new Random(1, "imbalance");
  const rows = Array.from({ length: 600 }, (_, row) => {
    const [x, t] = [random.normal(), row % 2];
    return { x, sorter: 2 * t + random.normal(), t, y: x + t + random.normal() };
  });
  const study = defineStudy(rows, { treatment: "t", outcome: "y", covariates: ["x", "sorter"] });

  async function represent(factory, options) {
    const { state } = (
      await factory({ ...small, steps: 300, validation: 0, weightDecay: 0, ...options }).fit(
        study,
        run,
      )
    ).model;
    const inputs = readInputs(state.design, study.features, { start: 0, end: 200 });
    const { values, width, count } = applyLayers(state.networks[0].representation, inputs);
    return Array.from({ length: count }, (_, row) => [
      ...values.subarray(row * width, (row + 1) * width),
    ]);
  }
  const distance = (a, b) => Math.hypot(...a.map((value, at) => value - b[at]));

  /** The energy distance between the arms, as a share of the mean distance across them. */
  async function imbalance(factory, options) {
    const points = await represent(factory, options);
    const sums = [0, 0];
    for (const [i, a] of points.entries()) {
      for (const [j, b] of points.entries()) sums[(i + j) % 2] += distance(a, b);
    }
    return 1 - sums[0] / sums[1];
  }

  test.each([
    ["CFR's Wasserstein distance", cfr, { balance: 1 }],
    ["CFR's MMD", cfr, { distance: "mmd", balance: 3 }],
  ])("%s", async (_, factory, options) => {
    expect(await imbalance(factory, options)).toBeLessThan((await imbalance(tarnet, {})) / 3);
  });

  test("SITE's middle-point term, at the arms' margins", async () => {
    const order = [...Array(200).keys()].sort((a, b) => rows[a].sorter - rows[b].sorter);
    const margins = async (balance) => {
      const points = await represent(site, { balance, similarity: 0 });
      const across = (count) =>
        order
          .slice(0, count)
          .reduce(
            (sum, row, at) => sum + distance(points[row], points[order[199 - at]]) / count,
            0,
          );
      return across(5) / across(100);
    };
    expect(await margins(1)).toBeLessThan((await margins(0)) / 2);
  });
});

test("SITE chooses the middle pair, the rows farthest from it, and their neighbours", () => {
  const arena = new Arena();
  const propensities = [
    [0.2, 0.45, 0.05, 0.6, 0.1],
    [0.8, 0.95, 0.3, 0.52, 0.7],
  ];
  const arms = propensities.map(() => declareArm(arena, 5, 1, 0.5));
  arena.open();
  for (const [arm, { propensity }] of arms.entries()) {
    for (const [row, value] of propensities[arm].entries())
      arena.values[propensity.at + row * propensity.stride] = value;
  }
  const [chosen, scores] = [new Int32Array(6), new Float64Array(6)];
  chooseHardRows(arena, arms, chosen, scores);
  expect([...chosen]).toEqual([3, 1, 2, 4, 1, 0]);
});

test("with noisy proxies of a hidden confounder, CEVAE's effects are closer than TARNet's", async () => {
  const study = proxyStudy(3000, 3);
  const errorOf = async (estimator) =>
    error((await estimator.fit(study, run)).effects[0].estimate, () => 1);
  const generative = await errorOf(cevae({ ...small, steps: 1500, latent: 1, stopOn: "bound" }));
  expect(generative).toBeLessThan(0.75 * (await errorOf(tarnet(small))));
});

test("CEVAE finds the effect of a covariate that is unrelated to the others", async () => {
  const random = new Random(1, "unrelated");
  const rows = Array.from({ length: 1000 }, (_, row) => {
    const [a, b, t] = [random.normal(), random.normal(), row % 2];
    return { a, b, c: b + random.normal(), t, y: b + t * a + random.normal() };
  });
  const study = defineStudy(rows, { treatment: "t", outcome: "y", covariates: ["a", "b", "c"] });
  const { effects, model } = await cevae(small).fit(study, run);
  // The best constant has an error of 1.
  expect(error(effects[0].estimate, (row) => rows[row].a)).toBeLessThan(0.4);
  const load = (state) => loadModel(saveModel({ ...model, state }), model.definitions);
  expect(load(model.state).state).toMatchObject({ draws: 4, unrelated: [0] });
  for (const unrelated of [undefined, [3], [0, 1]]) {
    expect(() => load({ ...model.state, unrelated })).toThrow(
      expect.objectContaining({ code: "invalid-model" }),
    );
  }
});

test.each([tarnet, ganite, cevae].map((factory) => [factory.definition.name, factory]))(
  "a saved %s with any layer missing, cut short or not finite is refused",
  async (_, factory) => {
    const { model } = await factory({ ...small, steps: 1 }).fit(proxyStudy(100, 1), run);
    const [network] = model.state.networks;
    const load = (parts) =>
      loadModel(
        saveModel({ ...model, state: { ...model.state, networks: [parts] } }),
        model.definitions,
      );
    expect(load(network).state.networks).toHaveLength(1);
    for (const [name, [first, ...rest]] of Object.entries(network)) {
      const { [name]: _own, ...others } = network;
      for (const parts of [
        others,
        { ...others, [name]: [{ ...first, weights: first.weights.slice(1) }, ...rest] },
        { ...others, [name]: [{ ...first, biases: first.biases.map(() => Number.NaN) }, ...rest] },
        {
          ...others,
          [name]: [first, ...rest, { ...first, inputs: 0, weights: new Float32Array() }],
        },
      ]) {
        expect(() => load(parts)).toThrow(expect.objectContaining({ code: "invalid-model" }));
      }
    }
  },
);
