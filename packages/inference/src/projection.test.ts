import { defineStudy, doublyRobustScores } from "@causal/core";
import { describe, expect, it } from "vitest";
import { draw, drawDose, THREE_ARMS, toFit } from "./confounded.fixture.js";
import { averageEffect, bestLinearProjection, groupEffects } from "./index.js";
import { drawInstrumented } from "./instrumented.fixture.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The weighted least-squares slope on the rows that are kept. */
function slope(x, y, weights, keep = () => true) {
  const mean = (of) =>
    sum(weights.map((weight, row) => keep(row) * weight * of(row))) /
    sum(weights.filter((_, row) => keep(row)));
  const centre = mean((row) => x[row]);
  return mean((row) => (x[row] - centre) * y[row]) / mean((row) => (x[row] - centre) ** 2);
}

describe("bestLinearProjection", () => {
  it.each([
    ["rows", undefined],
    ["clusters that share their covariates", 30],
  ])("has the weighted slope of the scores, and the jackknife's error over %s", (_, clusters) => {
    const columns = draw({ rows: 210, weighted: true, clusters });
    const units = clusters ?? 210;
    const v = columns.x.map((_, row) => columns.x[row % units]);
    const fit = toFit({ ...columns, v: undefined, u: v }, { covariates: ["u"] });
    const [scores] = doublyRobustScores(fit).effects;
    const whole = slope(v, scores, columns.weight);
    const shifts = Array.from(
      { length: units },
      (_, unit) => slope(v, scores, columns.weight, (row) => row % units !== unit) - whole,
    );
    const [{ coefficients, intercept, pValue }] = bestLinearProjection(fit);
    expect(coefficients[0].estimate).toBeCloseTo(whole, 10);
    expect(coefficients[0].stdError).toBeCloseTo(Math.hypot(...shifts), 10);
    expect(intercept.estimate).toBeCloseTo(averageEffect(fit).estimate, 10);
    expect(pValue).toBeCloseTo(coefficients[0].pValue, 10);
  });

  it("measures a category's levels, and its being missing, against the commonest level", () => {
    const columns = draw();
    const g = Array.from(columns.x, (x) => (x < 0.2 ? "a" : x < 0.8 ? "b" : null));
    const fit = toFit({ ...columns, g }, { covariates: ["g"] });
    const [a, b, missing] = groupEffects(fit, "g")[0].groups.map(({ estimate }) => estimate);
    expect(bestLinearProjection(fit)[0]).toMatchObject({
      intercept: { estimate: expect.closeTo(b, 10) },
      coefficients: [
        { label: "g: a", reference: "b", estimate: expect.closeTo(a - b, 10) },
        { label: "g: (missing)", estimate: expect.closeTo(missing - b, 10) },
      ],
    });
  });

  it("names and leaves out what is collinear or marks one row, and changes nothing else", () => {
    const columns = draw();
    const extra = {
      x2: columns.x.map((x) => 1e9 - 1e6 * x),
      one: columns.x.map((_, row) => Number(row === 0)),
    };
    const [plain] = bestLinearProjection(toFit(columns));
    const [wide] = bestLinearProjection(
      toFit({ ...columns, ...extra }, { covariates: ["x", "x2", "one"] }),
    );
    expect(wide.coefficients).toMatchObject([
      { label: "x", stdError: expect.closeTo(plain.coefficients[0].stdError, 10) },
    ]);
    expect(wide.warnings.map(({ message }) => message).join()).toMatch(
      /"one".*hardly vary.*"x2".*follow from/,
    );
  });

  it("says that a date's coefficient is per day, and names a date's levels as dates", () => {
    const columns = draw();
    const days = columns.x.map((x) => Math.floor(3 * x));
    const fit = toFit({ ...columns, x: days });
    const table = {
      ...columns,
      x: Array.from(days, (day) => new Date(Date.UTC(2024, 0, 1 + day))),
    };
    const terms = (categorical) => {
      const study = defineStudy(table, {
        treatment: "w",
        outcome: "y",
        covariates: ["x"],
        categorical,
      });
      return bestLinearProjection({ ...fit, study })[0].coefficients;
    };
    const [plain] = bestLinearProjection(fit)[0].coefficients;
    expect(plain.per).toBeUndefined();
    expect(terms([])).toMatchObject([{ per: "day", estimate: expect.closeTo(plain.estimate, 8) }]);
    expect(terms(["x"])[0].label).toMatch(/^x: 2024-01-0\d$/);
  });

  it.each(["all", "overlap"])("recovers linear effects of arms and of a dose, for %s", (target) => {
    const found = [
      toFit(draw({ ...THREE_ARMS, rows: 3000 })),
      toFit(drawDose((x) => 0.5 + x)),
    ].flatMap((fit) => bestLinearProjection(fit, { target }));
    for (const [at, truth] of [4, -6, 2].entries()) {
      const [{ estimate, stdError }] = found[at].coefficients;
      expect(Math.abs(estimate - truth)).toBeLessThan(3 * stdError);
      expect(stdError).toBeLessThan(0.25);
    }
  });

  it("limits the terms of a wide table, and refuses an instrument", () => {
    const columns = draw({ rows: 100 });
    const covariates = Array.from({ length: 30 }, (_, at) => `c${at}`);
    for (const [seed, name] of covariates.entries()) columns[name] = draw({ rows: 100, seed }).x;
    const fit = toFit(columns, { covariates });
    expect(bestLinearProjection(fit)[0]).toMatchObject({
      coefficients: { length: 20 },
      warnings: [{ code: "too-many-terms" }],
    });
    expect(() => bestLinearProjection(fit, { covariates })).toThrow(/more than 20 terms/);
    expect(() => bestLinearProjection(drawInstrumented({}))).toThrow(/^bestLinearProjection/);
  });
});
