import { expect, test } from "vitest";
import { diagnose } from "./diagnostics.js";
import { autoregressive } from "./series.fixture.js";

// From rhat() and ess_bulk() of R's posterior 1.6.1, on these same series.
test.each([
  ["independent draws", autoregressive(0, 4, 250), 1.00163915, 1063.40099],
  ["slow chains", autoregressive(0.9, 4, 250), 1.03667717, 66.02667],
  ["antithetic chains", autoregressive(-0.5, 4, 250), 1.00715562, 3000],
  ["a wider chain", autoregressive(0.3, 4, 250, (x, c) => (c ? x : 3 * x)), 1.12246896, 533.54562],
  ["tied draws", autoregressive(0.6, 4, 250, (x) => Math.max(0, x)), 1.00967506, 280.67918],
])("the diagnostics of %s are those of the paper's own software", (_, draws, rHat, size) => {
  expect(diagnose(draws, 4)).toEqual({
    rHat: expect.closeTo(rHat, 7),
    effectiveSize: expect.closeTo(size, 3),
  });
});

test.each([0, 0.5, 0.8])("a correlation ρ of %f leaves (1 − ρ) / (1 + ρ) of the draws", (rho) => {
  const { rHat, effectiveSize } = diagnose(autoregressive(rho, 4, 5000), 4);
  expect(Math.abs(effectiveSize / ((20_000 * (1 - rho)) / (1 + rho)) - 1)).toBeLessThan(0.15);
  expect(rHat).toBeLessThan(1.01);
});

test("a chain that stands apart, or one that drifts, has not converged", () => {
  const apart = autoregressive(0.3, 4, 250, (value, chain) => value + Number(chain === 0));
  const drifting = autoregressive(0.3, 1, 251, (value, _, step) => value + step / 100);
  expect(diagnose(apart, 4).rHat).toBeGreaterThan(1.1);
  expect(diagnose(drifting, 1).rHat).toBeGreaterThan(1.1);
});

test("chains that never move give finite figures", () => {
  expect(diagnose(new Float64Array(40), 2)).toEqual({ rHat: 1, effectiveSize: 40 });
  const stuck = diagnose(new Float64Array(40).fill(1, 20), 2);
  expect(stuck.rHat).toBeGreaterThan(100);
  expect(stuck.rHat + stuck.effectiveSize).toBeLessThan(Number.POSITIVE_INFINITY);
});
