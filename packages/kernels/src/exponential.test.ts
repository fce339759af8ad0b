import { expect, test } from "vitest";
import { exponentiate } from "./index.js";

test("exponentials are right to a few units in the last place", () => {
  const exponents = Float64Array.from({ length: 5001 }, (_, at) => -70 + 0.1539 * at);
  const values = exponents.slice();
  exponentiate(values);
  const errors = values.map((value, at) => Math.abs(value / Math.exp(exponents[at]) - 1));
  expect(Math.max(...errors)).toBeLessThan(1e-15);
});

test("0 gives exactly 1, and very negative exponents give exactly 0", () => {
  const values = Float64Array.of(0, -71, -1e300, Number.NEGATIVE_INFINITY);
  exponentiate(values);
  expect([...values]).toEqual([1, 0, 0, 0]);
});
