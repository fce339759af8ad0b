import { hasOutOfBag, Random } from "@causal/core";
import { describe, expect, test } from "vitest";
import { draws, largestGap, meanSquare, regression, simulate } from "../linear/data.fixture.js";
import { gaussianProcess } from "./gaussian-process.js";
import { kernelRidge } from "./kernel-ridge.js";

const fitTo = (learner, table, categorical = []) =>
  learner.fit(regression(table, categorical), { threads: 1 });
const predictions = async (learner, table, rows = table) =>
  (await fitTo(learner, table)).predict(rows).mean;
const noisy = (surface, noise) => (x, random) => surface(x) + noise * random.normal();
const bowl = (x) => Math.sin(x[0]) + 0.5 * x[1] ** 2;
const mapColumns = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([name, values]) => [name, change(values)]));
const table = simulate(80, 3, noisy(bowl, 0.3));

async function testError(learner, training, width, surface) {
  const fresh = simulate(400, width, surface, 99);
  return meanSquare(await predictions(learner, training, fresh), fresh.y);
}

describe.each([
  ["kernel-ridge", kernelRidge()],
  ["gaussian-process", gaussianProcess()],
  ["low-rank kernel-ridge", kernelRidge({ rank: 24 })],
  [
    "polynomial gaussian-process without rows",
    gaussianProcess({ kernel: "polynomial", keepRows: false }),
  ],
])("%s", (_, learner) => {
  test("learns a smooth surface", async () => {
    expect(await testError(learner, simulate(200, 3, noisy(bowl, 0.3)), 3, bowl)).toBeLessThan(0.1);
  });

  test("follows a scale or shift of the target, and ignores the weights' scale", async () => {
    const weighted = { ...table, weight: table.x2.map(Math.exp) };
    const base = await predictions(learner, weighted);
    for (const scale of [1e-9, 1e9]) {
      const y = table.y.map((value) => scale * (value + 100));
      const weight = weighted.weight.map((value) => value * scale);
      const scaled = await predictions(learner, { ...table, y, weight });
      expect(
        largestGap(
          scaled.map((value) => value / scale - 100),
          base,
        ),
      ).toBeLessThan(1e-5);
    }
  });

  test("ignores rows of weight 0, and repeating every row changes nothing", async () => {
    const base = await predictions(learner, table);
    const twice = mapColumns(table, (values) => Float64Array.of(...values, ...values));
    expect(largestGap(await predictions(learner, twice, table), base)).toBeLessThan(1e-5);
    const weight = twice.y.map((_, row) => Number(row < 80));
    const spoilt = { ...twice, weight, y: twice.y.map((value, row) => (row < 80 ? value : 1e6)) };
    expect(largestGap(await predictions(learner, spoilt, table), base)).toBeLessThan(1e-5);
  });

  test("copes with tiny samples, constant targets, constant covariates and far rows", async () => {
    for (const rows of [1, 2, 3, 6]) {
      const few = mapColumns(table, (values) => values.slice(0, rows));
      expect(
        (await predictions(learner, few, { x0: [0, 1e300], x1: [0, -1e300], x2: [0, 0] })).every(
          Number.isFinite,
        ),
      ).toBe(true);
    }
    for (const level of [0, 1, 7.5]) {
      const flat = await predictions(learner, { ...table, y: table.y.map(() => level) });
      expect(new Set(flat)).toEqual(new Set([level]));
    }
    const [mean] = await predictions(learner, { x0: table.y.map(() => 2), y: table.y });
    expect(mean).toBeCloseTo(table.y.reduce((a, b) => a + b) / 80, 8);
  });

  test("learns from categories and from gaps", async () => {
    const x1 = Array.from(table.y, (_, row) => "abc"[row % 3]);
    const x0 = table.x0.map((value, row) => (row % 4 === 0 ? Number.NaN : value));
    const truth = x0.map((value, row) => (Number.isNaN(value) ? 2 : 0) + (x1[row] === "b" ? 3 : 0));
    const y = truth.map((value, row) => value + 0.1 * table.x2[row]);
    expect(meanSquare(await predictions(learner, { x0, x1, y }), truth)).toBeLessThan(0.02);
  });

  test("gives probabilities near the truth for binary and multi-class targets", async () => {
    const chance = (x) => 1 / (1 + Math.exp(1 - x[0] ** 2));
    const binary = simulate(300, 2, (x, random) => Number(random.uniform() < chance(x)));
    expect(await testError(learner, binary, 2, chance)).toBeLessThan(0.015);
    const classes = simulate(150, 3, draws.classes);
    const { mean, outputs } = (await fitTo(learner, classes, ["y"])).predict(classes);
    expect(mean.every((value) => value > 0 && value < 1)).toBe(true);
    const totals = [...outputs.values()].reduce((sum, part) =>
      sum.map((value, row) => value + part[row]),
    );
    expect(
      largestGap(
        totals,
        totals.map(() => 1),
      ),
    ).toBeLessThan(1e-12);
    expect(
      meanSquare(
        outputs.get("2"),
        classes.y.map((value) => Number(value === 2)),
      ),
    ).toBeLessThan(0.18);
  });

  test("does not learn clusters by heart", async () => {
    const units = simulate(
      40,
      3,
      noisy((x) => x[0], 1),
    );
    const random = new Random(1, "members");
    const members = mapColumns(units, (values) =>
      new Float64Array(240).map((_, row) => values[row % 40] + 0.02 * random.normal()),
    );
    const cluster = members.y.map((_, row) => row % 40);
    expect(await testError(learner, { ...members, cluster }, 3, (x) => x[0])).toBeLessThan(0.3);
  });

  test("accepts its own state and refuses a damaged one", async () => {
    const { state } = await fitTo(learner, table);
    expect(learner.definition.state.parse(state)).toEqual(state);
    const damaged = { ...state, expansion: { ...state.expansion, pointCount: 1e9 } };
    expect(learner.definition.state.safeParse(damaged).success).toBe(false);
  });
});

describe("a Gaussian process", () => {
  test("finds the two columns that matter among 25", async () => {
    const training = simulate(150, 25, noisy(bowl, 0.3));
    const { importance } = await fitTo(gaussianProcess(), training);
    expect(
      importance
        .slice(0, 2)
        .map(({ covariate }) => covariate)
        .sort(),
    ).toEqual(["x0", "x1"]);
    const error = await testError(gaussianProcess(), training, 25, bowl);
    expect(error).toBeLessThan((await testError(kernelRidge(), training, 25, bowl)) / 5);
  });

  test("stays near the mean on 150 rows of noise with 60 columns", async () => {
    const noise = simulate(
      150,
      60,
      noisy(() => 0, 1),
    );
    expect(await testError(gaussianProcess(), noise, 60, () => 0)).toBeLessThan(0.05);
  });

  test("finds a ripple that a smooth start would take for noise", async () => {
    const ripple = (x) => Math.sin(8 * x[3]);
    const training = simulate(200, 8, noisy(ripple, 0.1));
    expect(await testError(gaussianProcess(), training, 8, ripple)).toBeLessThan(0.05);
  });

  test("learns from very rare events", async () => {
    const chance = (x) => (x[0] > 2.5 ? 0.5 : 0);
    const rare = simulate(1500, 2, (x, random) => Number(random.uniform() < chance(x)), 4);
    const [low, high] = await predictions(gaussianProcess({ rank: 32 }), rare, {
      x0: [0, 3],
      x1: [0, 0],
    });
    expect(low).toBeLessThan(0.005);
    expect(high).toBeGreaterThan(0.1);
  });

  test("gives out-of-bag predictions only with many rows for each relevance", () => {
    const gives = (rows) => hasOutOfBag(gaussianProcess(), regression(simulate(rows, 5, bowl)));
    expect([gives(700), gives(800)]).toEqual([false, true]);
  });
});

test.each([undefined, 16])(
  "with rank %s, a cluster's held-out predictions ignore its targets",
  async (rank) => {
    const learner = kernelRidge({ gamma: 0.3, penalty: 0.1, rank });
    const clustered = { ...table, cluster: table.y.map((_, row) => row % 20) };
    const y = table.y.map((value, row) => (row % 20 === 3 ? value + 50 : value));
    const [before, after] = [
      await fitTo(learner, clustered),
      await fitTo(learner, { ...clustered, y }),
    ];
    const own = ({ outOfBag }) => outOfBag.filter((_, row) => row % 20 === 3);
    expect(largestGap(own(before), own(after))).toBeLessThan(1e-8);
    expect(meanSquare(before.outOfBag, table.y)).toBeLessThan(0.4);
  },
);

test("a row without weight is given the whole model's prediction out of bag", async () => {
  const weight = table.y.map((_, row) => Number(row !== 5));
  const fit = await fitTo(kernelRidge({ gamma: 0.3, penalty: 0.1 }), { ...table, weight });
  expect(fit.outOfBag[5]).toBeCloseTo(fit.predict(table).mean[5], 12);
});

test("equal rows of a few discrete covariates count as separate observations", async () => {
  const x0 = new Float64Array(200).map((_, row) => row % 2);
  const y = x0.map((value, row) => Number(row % 20 < (value ? 16 : 4)));
  const fitted = await predictions(kernelRidge(), { x0, y }, { x0: [0, 1] });
  expect(largestGap(fitted, [0.2, 0.8])).toBeLessThan(0.03);
});

test("only an exact model holds training rows", async () => {
  const stateOf = async (keepRows) =>
    (await fitTo(kernelRidge({ keepRows }), table)).state.expansion;
  const [exact, summary] = [await stateOf(true), await stateOf(false)];
  expect(exact.pointCount).toBe(80);
  const held = new Set(exact.points);
  expect(summary.points.filter((value) => held.has(value))).toHaveLength(0);
});

test("threads give the same bits", async () => {
  const data = regression(simulate(2000, 3, noisy(bowl, 0.3)));
  const learner = gaussianProcess({ rank: 224, tuningRows: 300 });
  const [one, two] = [
    await learner.fit(data, { threads: 1 }),
    await learner.fit(data, { threads: 2 }),
  ];
  expect(two.state).toEqual(one.state);
  expect(two.outOfBag).toEqual(one.outOfBag);
});

test("too many columns are refused", async () => {
  await expect(fitTo(kernelRidge(), simulate(5, 1001, bowl))).rejects.toThrow(/at most 1000/);
});
