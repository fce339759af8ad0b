import { hasOutOfBag, Random } from "@causal/core";
import { expect, test } from "vitest";
import { largestGap, meanSquare, regression, simulate } from "../linear/data.fixture.js";
import { gaussianProcess } from "./gaussian-process.js";
import { kernelRidge } from "./kernel-ridge.js";
import { prepare } from "./prepare.js";
import { shortlist } from "./shortlist.js";

const WIDTH = 130;
const curved = (x) => x[0] + x[20] ** 2 + 1.5 * x[40] * x[60];
const slopes = new Random(2, "slopes");
const small = Array.from({ length: WIDTH }, () => 0.06 * slopes.normal());
const spread = (x) => x.reduce((sum, value, at) => sum + small[at] * value, 2 * Math.sin(x[0]));
const noisy = (surface) => (x, random) => surface(x) + 0.5 * random.normal();

test("a slope, a bend and a product are listed, and few columns of noise", () => {
  const data = regression(simulate(500, WIDTH, noisy(curved)));
  const { listed, variance } = shortlist(prepare(data).sample);
  const names = data.features.columns.filter((_, at) => listed[at]).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["x0", "x20", "x40", "x60"]));
  expect(names.length).toBeLessThan(15);
  expect(variance).toBe(0);
});

test("many small slopes are kept beside the shortlist, in the target's own units", async () => {
  const table = simulate(400, WIDTH, noisy(spread));
  const fresh = simulate(300, WIDTH, spread, 9);
  const fit = (y) => gaussianProcess().fit(regression({ ...table, y }), { threads: 1 });
  const usual = await fit(table.y);
  const { mean } = usual.predict(fresh);
  expect(usual.details.relevances).toHaveLength(WIDTH);
  expect(usual.details.relevances.filter(Boolean).length).toBeLessThan(30);
  const bendOnly = fresh.x0.map((value) => 2 * Math.sin(value));
  expect(meanSquare(mean, fresh.y)).toBeLessThan(0.4 * meanSquare(bendOnly, fresh.y));
  const scaled = (await fit(table.y.map((value) => 1024 * value))).predict(fresh).mean;
  expect(
    largestGap(
      scaled.map((value) => value / 1024),
      mean,
    ),
  ).toBeLessThan(1e-6);
});

test("with a shortlist, 3,000 rows give out-of-bag predictions", () => {
  const data = regression(simulate(3000, WIDTH, curved));
  expect(hasOutOfBag(gaussianProcess(), data)).toBe(true);
  expect(hasOutOfBag(gaussianProcess({ shortlist: false }), data)).toBe(false);
});

test("a kernel matrix that does not fit in memory is refused", async () => {
  const fit = kernelRidge().fit(regression(simulate(2000, 2, (x) => x[0])), { memory: 0.01 });
  await expect(fit).rejects.toMatchObject({
    code: "too-little-memory",
    message: expect.stringContaining("`rank`"),
  });
});
