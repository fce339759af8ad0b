import { defineRegression } from "@causal/core";
import { expect, test } from "vitest";
import { calibrated } from "./calibrated.js";
import { constant } from "./constant.js";
import { column, logistic, regression, simulateRows } from "./members.fixture.js";
import { stack } from "./stack.js";

const run = { threads: 1 };
const SURFACES = {
  "sparse-bayes-log": (a, b) => Math.exp(a + 0.5 * b),
  "gaussian-process": (a, b) => 2 * Math.sin(a + b) * Math.cos(a - b),
  boosting: (a, b) => 4 * Number(a > 0.3) + 3 * Number(b < -0.5),
};

const draw = (count, surface) =>
  simulateRows(count, (random) => {
    const [a, b] = [random.normal(), random.normal()];
    return { a, b, zone: `zone ${random.integer(3)}`, y: surface(a, b) + 0.2 * random.normal() };
  });

test.each(Object.keys(SURFACES))("%s leads on the surface that suits it", async (name) => {
  const { details } = await stack().fit(regression(draw(150, SURFACES[name])), run);
  const leader = details.members.toSorted((a, b) => b.weight - a.weight)[0];
  expect(leader.learner).toBe(name);
  expect(details.members.filter(({ passedOver }) => passedOver)).toEqual([]);
});

test("predictions follow the target's units and origin", async () => {
  const rows = draw(80, (a, b) => Math.exp(a / 2) + Math.sin(2 * b));
  const predict = async (scale, shift) => {
    const moved = rows.map((row) => ({ ...row, y: row.y * scale + shift }));
    const fit = await stack().fit(regression(moved), run);
    return fit.predict(rows).mean.map((value) => (value - shift) / scale);
  };
  const usual = [...(await predict(1, 0))].map((value) => expect.closeTo(value, 1.5));
  expect([...(await predict(1e-9, 0))]).toEqual(usual);
  expect([...(await predict(1e9, -1e13))]).toEqual(usual);
});

test.each([
  ["a stack", stack()],
  ["a calibration", calibrated()],
])("%s with no options gives class probabilities, from its state alone", async (_, learner) => {
  const rows = simulateRows(120, (random, row) => {
    const a = row % 10 === 0 ? Number.NaN : random.normal();
    const y = random.uniform() < logistic(3 * (a || 0)) ? "high" : ["low", "other"][row % 2];
    return { a, y, weight: row % 3, school: row % 40 };
  });
  const data = regression(rows, { weights: "weight", cluster: "school" });
  const fit = await learner.fit(data, run);
  const { outputs } = fit.predict([{ a: -1.5 }, { a: 1.5 }]);
  expect(outputs.get("high")[1] - outputs.get("high")[0]).toBeGreaterThan(0.4);
  expect([...outputs.values()].reduce((sum, values) => sum + values[0], 0)).toBeCloseTo(1, 12);

  const { definition } = learner;
  const state = definition.state.parse(structuredClone(fit.state));
  expect(definition.predict(state, data.features, [])).toEqual(fit.predict(rows).mean);
});

test("two rows are enough for a stack", async () => {
  const fit = await stack().fit(regression(draw(2, SURFACES.boosting)), run);
  expect([...fit.outOfBag, ...fit.predict(draw(5, () => 0)).mean].every(Number.isFinite)).toBe(
    true,
  );
});

test("the constant is the weighted mean, or each class's weighted share", async () => {
  const table = { a: [1, 2, 3], y: [2, 4, 9], label: ["p", "q", "q"], weight: [1, 3, 0] };
  const predict = async (target) => {
    const data = defineRegression(table, { target, covariates: ["a"], weights: "weight" });
    return [...(await constant().fit(data, run)).predict({ a: [0, 5] }).mean];
  };
  expect(await predict("y")).toEqual([3.5, 3.5]);
  expect(await predict("label")).toEqual([0.25, 0.25, 0.75, 0.75]);
});

test("weights and curves fitted on worker threads have the same bits", async () => {
  const rows = simulateRows(50_000, (random) => {
    const [a, b] = [random.uniform(), random.uniform()];
    return { a, b, y: Number(random.uniform() < (a + b) / 2) };
  });
  const learner = calibrated({
    learner: stack({ members: [column("a"), column("b")], folds: 2 }),
    folds: 2,
  });
  const data = regression(rows);
  const [inline, threaded] = [
    await learner.fit(data, run),
    await learner.fit(data, { threads: 2 }),
  ];
  expect(threaded.state).toEqual(inline.state);
  expect(threaded.outOfBag.every((value, row) => value === inline.outOfBag[row])).toBe(true);
});
