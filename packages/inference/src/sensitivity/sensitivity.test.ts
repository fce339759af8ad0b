import { defineStudy, doublyRobustScores, Random, weightedMean } from "@causal/core";
import { describe, expect, it } from "vitest";
import { averageEffect, averageEffects } from "../average-effects.js";
import { draw, drawDose, toFit } from "../confounded.fixture.js";
import { drawHidden } from "./hidden.fixture.js";
import { sensitivity } from "./sensitivity.js";

const { oracle, confounding, pairwise } = drawHidden({ rows: 600 });
const first = async (fit, options) =>
  (await sensitivity(fit, { targets: ["all"], ...options })).curves[0];
const refusal = (code, message) => ({ code, message: expect.stringMatching(message) });

describe("the direct route", () => {
  it.each([
    ["two arms", {}],
    ["sampling weights and clusters", { weighted: true, clusters: 500 }],
    ["three arms", { lifts: [-2, 6, 3] }],
    ["a binary outcome", { binary: true, lifts: [2, 3], rows: 40_000 }],
  ])("removes a hidden confounder's bias from every target, with %s", async (_, options) => {
    const hidden = drawHidden({ rows: 12_000, ...options });
    const result = await sensitivity(hidden.oracle, {
      confounding: { pairwise: hidden.pairwise },
      strengths: [0, 1],
    });
    expect(result).toMatchObject({ method: "direct", refits: 0, warnings: [] });
    expect(result.curves).toHaveLength(4 * hidden.study.treatment.contrasts.length);
    for (const { arm, target, points } of result.curves) {
      const [before, after] = points.map(
        ({ estimate, stdError }) => Math.abs(estimate - hidden.truth(target, +arm)) / stdError,
      );
      expect(before).toBeGreaterThan(4);
      expect(after).toBeLessThan(3);
    }
  });

  it("gives the fit's own averages at strength 0, and moves them all by a constant c", async () => {
    const { curves } = await sensitivity(oracle, { strengths: [0.3, 0], level: 0.9 });
    for (const [at, own] of averageEffects(oracle, { level: 0.9 }).effects.entries()) {
      const { arm, target, points, flips } = curves[at];
      expect([arm, target]).toEqual([own.arm, own.target]);
      expect(points[0].upper).toBeCloseTo(own.upper, 10);
      expect(points[1].lower).toBeCloseTo(own.lower - 0.3, 10);
      expect(flips.estimate).toBeCloseTo(own.estimate, 10);
      expect(flips.interval).toBeCloseTo(own.lower, 10);
    }
  });

  it("needs only c(0) for the treated, and only c(1) for the controls", async () => {
    const { curves } = await sensitivity(oracle, {
      confounding: { byArm: { 0: 2, 1: 0 } },
      strengths: [0, 1],
    });
    const [all, treated, control] = curves.map(
      ({ points }) => points[0].estimate - points[1].estimate,
    );
    expect(all).toBeCloseTo(2 * weightedMean(oracle.study.treatment.values), 10);
    expect(treated).toBeCloseTo(2, 10);
    expect(control).toBeCloseTo(0, 10);
    expect(curves[2].flips).toEqual({ estimate: null, interval: null });
  });

  it("gives the cluster-robust error of the weighted scores less each row's bias", async () => {
    const hidden = drawHidden({ rows: 600, weighted: true, clusters: 30 });
    const { weights, treatment } = hidden.study;
    const [scores] = doublyRobustScores(hidden.oracle).effects;
    const corrected = scores.map(
      (score, row) => score - 7 * hidden.confounding(row, String(1 - treatment.values[row])),
    );
    const estimate = weightedMean(corrected, weights);
    const totals = new Float64Array(30);
    for (const [row, value] of corrected.entries())
      totals[row % 30] += (weights[row] * (value - estimate)) / 600;
    const { points } = await first(hidden.oracle, {
      confounding: hidden.confounding,
      strengths: [7],
    });
    expect(points[0].estimate).toBeCloseTo(estimate, 9);
    expect(points[0].stdError).toBeCloseTo(Math.hypot(...totals) * Math.sqrt(30 / 29), 9);
  });

  it("reads c(z, x) and the pairwise functions alike", async () => {
    expect(await first(oracle, { confounding: { pairwise } })).toEqual(
      await first(oracle, { confounding: (row, arm) => confounding(row, arm) }),
    );
    const three = drawHidden({ rows: 300, lifts: [1, 2, 3] }).oracle;
    const table = { 0: { 1: -1, 2: -1 }, 1: { 0: 2, 2: 0 }, 2: { 1: 0, 0: 3 } };
    expect(await sensitivity(three, { confounding: { pairwise: table } })).toEqual(
      await sensitivity(three, { confounding: { byArm: { 0: 1, 1: 2, 2: 3 } } }),
    );
  });

  it("numbers rows as in the input, when some were dropped", async () => {
    const columns = draw({ rows: 101 });
    const fit = toFit(
      Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values.slice(1)])),
    );
    columns.y[0] = Number.NaN;
    const study = defineStudy(columns, {
      treatment: "w",
      outcome: "y",
      covariates: ["x"],
      dropIncomplete: true,
    });
    const { points } = await first(
      { ...fit, study },
      { confounding: (row) => columns.x[row], strengths: [0, 1] },
    );
    expect(points[0].estimate - points[1].estimate).toBeCloseTo(
      weightedMean(columns.x.slice(1)),
      10,
    );
  });

  it("finds flips outside the range and on either side, whatever the units of c", async () => {
    for (const unit of [1e-9, -1, 1e9]) {
      const scaled = { confounding: (row, arm) => unit * confounding(row, arm) };
      const { flips } = await first(oracle, { ...scaled, strengths: [0] });
      const at = async (strength) =>
        (
          await first(oracle, {
            prior: { draws: [(row, arm) => strength * scaled.confounding(row, arm)] },
          })
        ).pooled;
      expect((await at(flips.estimate)).estimate).toBeCloseTo(0, 8);
      expect((await at(flips.interval)).lower).toBeCloseTo(0, 6);
      expect(flips.interval / flips.estimate).toBeLessThan(1);
    }
  });

  it("flips a negative effect at its upper end, and an unclear one at 0", async () => {
    const harmful = toFit(draw({ effects: () => [-1] }));
    expect((await first(harmful)).flips.interval).toBeCloseTo(averageEffect(harmful).upper, 10);
    expect((await first(toFit(draw({ effects: () => [0] })))).flips.interval).toBe(0);
  });

  it("is plain data, whose default range runs past the flip", async () => {
    const result = await sensitivity(oracle);
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    const { points } = result.curves[0];
    expect(points.at(-1).estimate).toBeCloseTo(-points[0].estimate, 10);
  });

  it("warns of confounding that would take a risk outside 0 to 1", async () => {
    const fit = drawHidden({ rows: 600, binary: true }).oracle;
    const { warnings } = await sensitivity(fit, {
      strengths: [0, 0.1, 5],
      prior: { draws: [0, 0, 0, { byArm: { 0: 0.9, 1: 0 } }] },
    });
    expect(warnings).toEqual([
      refusal("impossible-risk", /^1 strength \(from 5 outwards\) and 25% of the prior/),
    ]);
  });
});

describe("a prior", () => {
  const own = averageEffect(oracle);

  it("adds a normal prior's variance to the sampling variance", async () => {
    const { pooled } = await first(oracle, { prior: { normal: { mean: 2, sd: 0.3 } } });
    expect(pooled.estimate).toBeCloseTo(own.estimate - 2, 8);
    expect(pooled.withinVariance).toBeCloseTo(own.stdError ** 2, 8);
    expect(pooled.betweenVariance).toBeCloseTo(0.09, 3);
    expect(pooled.upper - pooled.estimate).toBeCloseTo(1.96 * Math.hypot(0.3, own.stdError), 2);
  });

  it("gives a wide uniform prior's own quantiles, and not a normal interval", async () => {
    const { pooled } = await first(oracle, { prior: { uniform: { from: 0, to: 100 } } });
    expect(pooled.lower).toBeCloseTo(own.estimate - 97.5, 2);
    expect(pooled.upper).toBeCloseTo(own.estimate - 2.5, 2);
    expect(pooled.probabilityPositive).toBeCloseTo(own.estimate / 100, 4);
  });

  it("returns the fit's interval when all its weight is at 0", async () => {
    const { pooled } = await first(oracle, { prior: { draws: new Float64Array(3) } });
    expect(pooled.lower).toBeCloseTo(own.lower, 7);
    expect(pooled.upper).toBeCloseTo(own.upper, 7);
  });

  it("pools draws of whole functions as it does their strengths", async () => {
    const random = new Random(1, "prior");
    const draws = Array.from({ length: 20 }, () => random.normal());
    const byStrength = await first(oracle, {
      confounding: { byArm: { 0: 1, 1: 4 } },
      prior: { draws },
    });
    const whole = await first(oracle, {
      prior: { draws: draws.map((c) => ({ byArm: { 0: c, 1: 4 * c } })) },
    });
    for (const [key, value] of Object.entries(byStrength.pooled))
      expect(whole.pooled[key]).toBeCloseTo(value, 8);
  });
});

describe("bad input", () => {
  it.each([
    [{ confounding: { byArm: { 1: 2 } } }, "invalid-option", /`byArm` names "1".*each of "0", "1"/],
    [{ confounding: { pairwise: { 0: { 0: 1 }, 1: { 0: 1 } } } }, "invalid-option", /`pairwise.0`/],
    [{ confounding: (row) => (row === 4 ? undefined : 1) }, "invalid-value", /row 5/],
    [{ confounding: Number.NaN }, "invalid-option", /finite number/],
    [{ strengths: [] }, "invalid-option", /`strengths/],
    [{ prior: { normal: { mean: 0, sd: -1 } } }, "invalid-option", /`prior/],
    [{ refit: true }, "invalid-option", /the estimator that made the fit/],
  ])("refuses %o", async (options, code, message) => {
    await expect(sensitivity(oracle, options)).rejects.toMatchObject(refusal(code, message));
  });

  it("refuses a dose, an instrument, and what is not a fit", async () => {
    await expect(sensitivity(toFit(drawDose(() => 1)))).rejects.toMatchObject(
      refusal("unsupported", /"w" is a dose/),
    );
    await expect(sensitivity(toFit(draw(), { instrument: "m" }))).rejects.toMatchObject(
      refusal("unsupported", /instrument "m"/),
    );
    await expect(sensitivity(oracle.study)).rejects.toMatchObject(
      refusal("invalid-value", /Expected a fit/),
    );
  });
});
