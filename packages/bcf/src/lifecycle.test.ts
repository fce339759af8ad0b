import { loadModel, saveModel, threadExecutor } from "@causal/core";
import { logistic } from "@causal/learners";
import { describe, expect, test } from "vitest";
import { bcf, posteriorOf, psBart } from "./index.js";
import { distance, ONE_THREAD, SMALL_BCF, simulate, toStudy } from "./study.fixture.js";

const BRIEF = { ...SMALL_BCF, chains: 2, burnIn: 20, draws: 10 };
const rows = simulate(120, ({ x, z, index, random }) => {
  const chance = 0.5 + 0.3 * x;
  const w = Number(random.uniform() < chance);
  const y = x + w * (1 + 2 * z) + random.normal();
  return { w, chance, y, arms: w * (1 + (index % 2)), event: y > 0.5, site: index % 20 };
});

const mixes = ["bcf", "ps-bart"].flatMap((name) =>
  ["w", "arms"].flatMap((treatment) =>
    ["y", "event"].flatMap((outcome) =>
      ["estimated", "randomized", "left out", ...(treatment === "w" ? ["chance"] : [])].flatMap(
        (propensity) =>
          [false, true].map((extras) => ({ name, treatment, outcome, propensity, extras })),
      ),
    ),
  ),
);

test.each(mixes)(
  "fit, predict and reload agree: $name, $treatment, $outcome, propensity $propensity, extras $extras",
  async ({ name, treatment, outcome, propensity, extras }) => {
    const { prognosticTrees, effectTrees, ...common } = BRIEF;
    const options = {
      ...common,
      ...(propensity === "left out" && { propensityLearner: null }),
      ...{ warmStart: extras ? 2 : 0, sparse: extras, thinning: extras ? 2 : 1 },
    };
    const estimator =
      name === "bcf"
        ? bcf({ ...options, prognosticTrees, effectTrees })
        : psBart({ ...options, trees: 20 });
    const study = toStudy(rows, {
      ...{ treatment, outcome, control: 0, cluster: extras ? "site" : undefined },
      propensity: ["randomized", "chance"].includes(propensity) ? propensity : undefined,
    });
    const fit = await estimator.fit(study, ONE_THREAD);
    const predicted = fit.model.predict(rows).effects;
    const loaded = loadModel(saveModel(fit.model), [bcf, psBart]);
    expect(loaded.predict(rows).effects).toEqual(predicted);
    expect(posteriorOf(loaded, rows).effects()).toMatchObject(predicted);
    expect(posteriorOf(fit).effects()).toMatchObject(fit.effects);

    // Training rows had their known propensity, and new rows get a model of it.
    const readsPropensity = propensity === "chance" && (name === "ps-bart" || outcome === "event");
    if (!readsPropensity) return expect(predicted).toEqual(fit.effects);
    for (const [index, { estimate, stdError }] of fit.effects.entries()) {
      expect(distance(estimate, (row) => predicted[index].estimate[row])).toBeLessThan(
        distance(stdError, () => 0),
      );
    }
  },
);

test("the default propensity learner needs no mention, and another must be handed over", async () => {
  const options = { trees: 5, chains: 1, burnIn: 5, draws: 4 };
  const usual = await psBart(options).fit(toStudy(rows), ONE_THREAD);
  expect(usual.model.predict(rows).effects[0].estimate).toHaveLength(120);

  const other = psBart({ ...options, propensityLearner: logistic() });
  const bytes = saveModel((await other.fit(toStudy(rows), ONE_THREAD)).model);
  expect(() => posteriorOf(loadModel(bytes, [psBart]), rows)).toThrow(
    /no learner named "logistic"/,
  );
  expect(posteriorOf(loadModel(bytes, [other]), rows).rowCount).toBe(120);
});

test("two threads give the same bits as one, in the draws too", async () => {
  const many = simulate(4200, ({ x, w, random }) => ({ y: w * x + random.normal() }));
  const study = toStudy(many, { propensity: 0.5 });
  const threads = threadExecutor(2);
  // Work this small would otherwise stay on the calling thread.
  const map = (task, shared, inputs, job) =>
    threads.map(task, shared, inputs, { ...job, brief: false });
  const one = await bcf(BRIEF).fit(study, ONE_THREAD);
  const two = await bcf(BRIEF).fit(study, { executor: { map } }).finally(threads.close);
  expect([two.effects, two.posterior, two.details]).toEqual([
    one.effects,
    one.posterior,
    one.details,
  ]);
  expect(saveModel(two.model)).toEqual(saveModel(one.model));
  expect(posteriorOf(one).averages()[0].draws).toEqual(two.posterior.contrasts[0].all.population);
}, 20_000);

test.each(["burn-in", "sampling", "effects"])("it can be cancelled in %s", async (wanted) => {
  const stop = new AbortController();
  const onProgress = ({ stage }) => stage === wanted && stop.abort();
  const run = { ...ONE_THREAD, signal: stop.signal, onProgress };
  await expect(bcf(BRIEF).fit(toStudy(rows), run)).rejects.toMatchObject({ code: "cancelled" });
});

describe("stopping", () => {
  const flat = {
    prognosticTrees: 1,
    effectTrees: 1,
    prognosticCovariates: [],
    effectCovariates: [],
    burnIn: 20,
  };
  const fitWith = (options, run = {}) =>
    bcf({ ...flat, ...options }).fit(toStudy(rows, { propensity: 0.5 }), { ...ONE_THREAD, ...run });

  test("it stops by itself once the average effect has converged", async () => {
    const { details, warnings } = await fitWith({ chains: 4, maxSweeps: 100_000 });
    expect(details.sampler).toMatchObject({ stopped: "converged", converged: true });
    expect(details.sampler.sweeps).toBeLessThan(20_000);
    expect(warnings).toEqual([]);
  });

  test("it stays within its cap, and says that it hit it", async () => {
    const fractions = [];
    const onProgress = ({ fraction }) => fractions.push(fraction);
    // One chain of one slow tree keeps too few draws for 400 of them to be effective.
    const { details, warnings } = await fitWith(
      { chains: 1, thinning: 1, maxSweeps: 2500, prognosticCovariates: ["x", "z"] },
      { onProgress },
    );
    expect(details.sampler).toMatchObject({ stopped: "maxSweeps", converged: false });
    expect(details.sampler.sweeps).toBeGreaterThan(1250);
    expect(details.sampler.sweeps).toBeLessThanOrEqual(2500);
    expect(warnings).toMatchObject([
      { code: "not-converged", message: expect.stringMatching(/Raise `maxSweeps`/) },
    ]);
    // The rounds use up the progress that there is, and no more.
    expect(fractions.at(-2)).toBeGreaterThan(0.9);
    expect(fractions.at(-3)).toBeLessThan(fractions.at(-2));
  });

  test("given draws, it runs exactly that long", async () => {
    const { details } = await fitWith({ chains: 2, warmStart: 3, draws: 10, thinning: 2 });
    expect(details.sampler).toMatchObject({ stopped: "draws", draws: 10, sweeps: 43 });
  });
});

describe("a damaged model", async () => {
  const { model } = await bcf(BRIEF).fit(toStudy(rows, { outcome: "event" }), ONE_THREAD);
  const part = ({ posterior }) => posterior.batches[0].parts[0];

  test.each([
    ["no draws", ({ posterior }) => posterior.batches.splice(0)],
    ["unequal chains", ({ posterior }) => Object.assign(posterior, { chainCount: 3 })],
    ["another number of arms", ({ posterior }) => Object.assign(posterior, { armCount: 4 })],
    ["a lost column", ({ posterior }) => posterior.binning.splice(0, 2)],
    ["a constant that is NaN", ({ posterior }) => posterior.batches[0].constants.fill(Number.NaN)],
    ["an infinite leaf", (state) => part(state).ensemble.leaves.fill(1 / 0, 0, 1)],
    ["a tree that loops", (state) => part(state).ensemble.nodes.fill(0)],
    ["draws beyond its trees", (state) => part(state).drawStarts.fill(1e9, 1)],
    ["a broken propensity", ({ propensity }) => Object.assign(propensity.models[0], { state: 1 })],
  ])("with %s is refused", (_, damage) => {
    const state = structuredClone(model.state);
    damage(state);
    const bytes = saveModel({ ...model, state });
    expect(() => loadModel(bytes, [bcf]).predict(rows)).toThrow(
      expect.objectContaining({ code: "invalid-model" }),
    );
  });
});
