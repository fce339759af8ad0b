import { expect, test } from "vitest";
import { draws, meanSquare, regression, simulate } from "./data.fixture.js";
import { elasticNet, lasso, logistic, ridge } from "./penalised-learners.js";

const INLINE = { threads: 1 };
const SEEDS = Array.from({ length: 100 }, (_, seed) => seed + 1);
const fresh = simulate(200, 5, draws.continuous, 0);

test.each([ridge(), lasso(), elasticNet()])(
  "$spec.name on 6 rows of 5 covariates is never far worse than a constant",
  async (learner) => {
    let worst = 0;
    for (const seed of SEEDS) {
      const fit = await learner.fit(regression(simulate(6, 5, draws.continuous, seed)), INLINE);
      worst = Math.max(worst, Math.sqrt(meanSquare(fit.predict(fresh).mean, fresh.y)));
    }
    // The target's standard deviation is 1.9.
    expect(worst).toBeLessThan(3 * 1.9);
  },
);

test("logistic is not certain of 7 rows that happen to separate", async () => {
  const data = {
    x: Float64Array.of(-3, -2.5, -2, 2, 2.5, 3, 3.5),
    y: Float64Array.of(0, 0, 0, 1, 1, 1, 1),
  };
  const fit = await logistic().fit(regression(data), INLINE);
  expect(fit.details.penalty).toBeCloseTo(0.5 / 7, 12);
  const [chance] = fit.predict([{ x: 3 }]).mean;
  expect(chance).toBeGreaterThan(0.8);
  expect(chance).toBeLessThan(0.95);
});

test("with 10 rows to spare, or a given penalty, an exact line is recovered", async () => {
  for (const [rows, options] of [
    [16, {}],
    [7, { penalty: 0 }],
  ]) {
    const data = simulate(rows, 5, (x) => 2 * x[0] - x[3]);
    const fit = await ridge(options).fit(regression(data), INLINE);
    expect(meanSquare(fit.predict(data).mean, data.y)).toBeLessThan(1e-9);
  }
});
