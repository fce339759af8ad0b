import { expect, test } from "vitest";
import { knnMatching } from "./index.js";
import { checkWork } from "./matching/check-work.js";
import { toCoordinates } from "./matching/space.js";
import { draw, INLINE, largestGap, toStudy } from "./study.fixture.js";

const fit = (rows, neighbours, roles?) =>
  knnMatching({ neighbours }).fit(toStudy(rows, roles), INLINE);
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Sorts every row by its distance. */
function reference(rows, k, { weights }) {
  const weight = (row) => row[weights] ?? 1;
  const mean = (some, value) => sum(some.map((r) => weight(r) * value(r))) / sum(some.map(weight));
  const gaps = ["x", "other"].map((name) => {
    const present = rows.filter((row) => row[name] !== null);
    const centre = mean(present, (row) => row[name]);
    const variance = mean(present, (row) => (row[name] - centre) ** 2);
    return (a, b) =>
      ((a[name] ?? centre) - (b[name] ?? centre)) ** 2 / variance +
      2 * ((a[name] === null) !== (b[name] === null));
  });
  const armMean = (query, pool) => {
    const distances = pool.map(
      (r) => gaps[0](query, r) + gaps[1](query, r) + 2 * (query.zone !== r.zone),
    );
    const last = distances.toSorted((a, b) => a - b)[k - 1];
    const side = distances.map((d) => (Math.abs(d - last) < 1e-10 ? 0 : Math.sign(d - last)));
    const count = (wanted) => side.filter((one) => one === wanted).length;
    const share = (k - count(-1)) / count(0);
    const parts = pool.map((row, at) => weight(row) * [1, share, 0][side[at] + 1]);
    return sum(pool.map((row, at) => parts[at] * row.y)) / sum(parts);
  };
  return (query, arm, isOwn = () => false) => {
    const pool = (w) => rows.filter((row) => row.w === w && weight(row) > 0 && !isOwn(row));
    return armMean(query, pool(arm)) - armMean(query, pool(0));
  };
}

const coarse = (rows) =>
  rows.map((row, at) => ({
    ...row,
    x: at % 7 ? Math.round(2 * row.x) : null,
    other: Math.round(row.other),
    zone: at % 11 ? row.zone : null,
    weight: at % 4,
  }));

test.each([
  ["distinct rows", draw(400), 5, {}],
  ["one neighbour", draw(400), 1, {}],
  ["ties, gaps and three arms", coarse(draw(500, 3)), 7, {}],
  ["weights and clusters", coarse(draw(500)), 10, { weights: "weight", cluster: "site" }],
])("with %s it agrees with sorting every row", async (_, rows, k, roles) => {
  const { effects, model } = await fit(rows, k, roles);
  const slow = reference(rows, k, roles);
  const isOwn = (query) => (row) => (roles.cluster ? row.site === query.site : row === query);
  const queries = draw(40, 2, 9);
  const predicted = model.predict(queries).effects;
  for (const [contrast, { estimate }] of effects.entries()) {
    const heldOut = rows.map((row) => slow(row, contrast + 1, isOwn(row)));
    expect(largestGap(estimate, heldOut)).toBeLessThan(1e-10);
    const fresh = queries.map((row) => slow(row, contrast + 1));
    expect(largestGap(predicted[contrast].estimate, fresh)).toBeLessThan(1e-10);
  }
});

test("the order of rows and the units of a covariate do not decide ties", async () => {
  const rows = coarse(draw(600));
  const changed = rows.map((row) => ({ ...row, other: 0.1 * row.other + 7 })).reverse();
  const [usual, found] = [await fit(rows, 10), await fit(changed, 10)];
  const reversed = found.effects[0].estimate.toReversed();
  expect(largestGap(reversed, usual.effects[0].estimate)).toBeLessThan(1e-10);
});

test("an arm with fewer rows than neighbours is averaged whole, with a warning", async () => {
  const rows = draw(40);
  const { model, warnings } = await fit(rows, 100);
  const [control, treated] = [0, 1].map((w) => rows.filter((row) => row.w === w).map(({ y }) => y));
  const difference = sum(treated) / treated.length - sum(control) / control.length;
  expect(model.predict([rows[0]]).effects[0].estimate[0]).toBeCloseTo(difference, 12);
  expect(warnings).toMatchObject([{ code: "small-arm" }]);
});

test("rows that single precision cannot tell apart are still matched exactly", async () => {
  const rows = draw(700).map((row, at) => ({ ...row, x: (at % 2) + 1e-8 * row.x, other: at % 2 }));
  const { effects } = await fit(rows, 3, { covariates: ["x"] });
  const nearest = (query, arm) =>
    rows
      .filter((row) => row.w === arm && row !== query)
      .sort((a, b) => Math.abs(a.x - query.x) - Math.abs(b.x - query.x))
      .slice(0, 3)
      .map(({ y }) => y / 3);
  const expected = rows.slice(0, 60).map((row) => sum(nearest(row, 1)) - sum(nearest(row, 0)));
  expect(largestGap(effects[0].estimate, expected)).toBeLessThan(1e-10);
});

test("two models can take turns to predict", async () => {
  const [first, second] = [await fit(draw(300), 5), await fit(draw(500, 2, 2), 5)];
  const predict = ({ model }) => model.predict(draw(20, 2, 9)).effects[0].estimate;
  const before = predict(first);
  expect(predict(second)).not.toEqual(before);
  expect(predict(first)).toEqual(before);
});

test("the limit on work counts only the points that the trees cannot prune", async () => {
  const { study, model } = await fit(draw(4000), 5, { covariates: ["x"] });
  const coordinates = toCoordinates(model.state.space, study.features);
  const check = (most) => () => checkWork(model.state, coordinates, 4000, most);
  expect(check(4000 ** 2 / 4)).not.toThrow();
  expect(check(1e4)).toThrow(/4,?000 rows.*the limit is 1e\+4/);
  await expect(knnMatching().fit(study, { memory: 1e-5 })).rejects.toThrow(/of memory/);
});
