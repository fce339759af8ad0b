import { doublyRobustScores, rowsWhere } from "@causal/core";
import { expect, test } from "vitest";
import { draw, drawDose, mapColumns, THREE_ARMS, toFit } from "./confounded.fixture.js";
import { averageEffect } from "./index.js";

const upperHalf = ({ x }) => rowsWhere(x.length, (row) => x[row] > 0.5);

test.each([
  ["two arms", draw(), undefined],
  ["weights and clusters", draw({ weighted: true, clusters: 40 }), undefined],
  ["three arms", draw(THREE_ARMS), 2],
])("with %s, a group's averages are those of its rows alone", (_, columns, arm) => {
  const rows = upperHalf(columns);
  const alone = toFit(
    mapColumns(columns, (values) => Float64Array.from(rows, (row) => values[row])),
  );
  for (const target of ["all", "treated", "control", "overlap"]) {
    const options = { target, arm, calibrate: false };
    const { estimate, stdError, degreesOfFreedom } = averageEffect(alone, options);
    expect(averageEffect(toFit(columns), { ...options, rows })).toMatchObject({
      estimate: expect.closeTo(estimate, 10),
      stdError: expect.closeTo(stdError, 10),
      degreesOfFreedom,
    });
  }
});

test("a group's slope is the mean of the whole study's scores over its rows", () => {
  const columns = drawDose(() => 1);
  const [fit, rows] = [toFit(columns), [...upperHalf(columns)]];
  const [scores] = doublyRobustScores(fit).effects;
  const { estimate, stdError } = averageEffect(fit, { rows });
  expect(estimate).toBeCloseTo(rows.reduce((sum, row) => sum + scores[row], 0) / rows.length, 10);
  expect(Math.abs(estimate - 2.5)).toBeLessThan(3 * stdError);
});

test("rows that are no group are refused, with the cause", () => {
  const columns = draw({ clusters: 10 });
  const fit = toFit(columns);
  const ask =
    (rows, given = fit) =>
    () =>
      averageEffect(given, { rows });
  expect(ask([0, 1, 1, 0])).toThrow(/1"? twice/);
  for (const row of [-1, 0.5, 1000, true]) expect(ask([row])).toThrow(/from 0 to 999/);
  expect(ask("all")).toThrow(/list of positions/);
  expect(ask(rowsWhere(1000, (row) => columns.w[row] === 0))).toThrow(/5 rows of arm "1"/);
  expect(ask(rowsWhere(1000, (row) => columns.cluster[row] === 3))).toThrow(/2 clusters/);
  expect(ask([0], { study: fit.study, posterior: {} })).toThrow(/posteriorOf/);
  expect(ask([0], toFit(columns, { instrument: "e1" }))).toThrow(/instrument/);
});
