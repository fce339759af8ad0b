import { expect, test } from "vitest";
import { meanSquare, regression, simulate } from "./data.fixture.js";
import { elasticNet, lasso, logistic, ridge } from "./penalised-learners.js";

const INLINE = { threads: 1 };

test.each([ridge(), lasso(), elasticNet()])(
  "$spec.name stops at 0.7 of a row's worth of penalty with 3 rows to spare",
  async (learner) => {
    const fit = await learner.fit(regression(simulate(7, 3, (x) => 2 * x[0])), INLINE);
    expect(fit.details.penalty).toBeCloseTo(0.7 / 7, 12);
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
