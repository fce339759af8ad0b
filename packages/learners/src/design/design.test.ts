import { Random } from "@causal/core";
import { describe, expect, it } from "vitest";
import { designMatrix, sharesByFeature } from "./design.js";
import { fitDesign } from "./fit-design.js";
import { designSchema } from "./schema.js";
import { termNames } from "./term-names.js";

const GAP = Number.NaN;
const column = (name, values, levelCount = 0) => ({
  name,
  values: Float64Array.from(values),
  levelCount,
});
const table = (...columns) => ({ rowCount: columns[0].values.length, columns });
const names = (features, weights?) => termNames(fitDesign(features, weights), features);

describe("a design", () => {
  const random = new Random(1, "design");
  const draw = (value) => Array.from({ length: 600 }, value);
  const numbers = draw(() => (random.uniform() < 0.2 ? GAP : random.normal())) as number[];
  const levels = draw(() => (random.uniform() < 0.1 ? GAP : random.integer(3)));
  const weights = Float64Array.from(draw(() => random.integer(4)) as number[]);
  const features = table(column("age", numbers), column("region", levels, 3));

  it("gives every column weighted mean 0 and variance 1", () => {
    const design = designSchema.parse(fitDesign(features, weights));
    const [matrix, width] = [designMatrix(design, features), design.terms.length];
    const total = weights.reduce((sum, weight) => sum + weight);
    expect(width).toBe(6);
    for (let term = 0; term < width; term++) {
      const moment = (power) =>
        weights.reduce((sum, w, row) => sum + w * matrix[row * width + term] ** power, 0) / total;
      expect(moment(1)).toBeCloseTo(0, 12);
      expect(moment(2)).toBeCloseTo(1, 12);
    }
    const part = designMatrix(design, features, { start: 290, end: 590 });
    expect(part).toEqual(matrix.slice(290 * width, 590 * width));
  });

  it.each([
    [1e-9, 0],
    [1e9, 0],
    [1, 1e9],
  ])("is the same for a column times %d plus %d", (scale, offset) => {
    const [expected, actual] = [numbers, numbers.map((value) => value * scale + offset)]
      .map((values) => table(column("age", values)))
      .map((one) => designMatrix(fitDesign(one), one));
    expect(actual.length).toBe(expected.length);
    for (const [at, value] of actual.entries()) expect(value).toBeCloseTo(expected[at], 4);
  });

  it("names its terms, with labels if it has them", () => {
    const region = { ...features.columns[1], levels: ["east", "north", "west"] };
    expect(names(table(features.columns[0], region))).toEqual([
      ...["age", "age is missing", "region = east", "region = north", "region = west"],
      "region is missing",
    ]);
    expect(names(table(column("sex", [0, 0, 0, 1, 1, 1], 2)))).toEqual(["sex = #2"]);
  });

  it("drops what is constant in the rows with weight, up to rounding", () => {
    const constant = table(
      column("a", [0.1 + 0.2, 0.3, 0.3, 7]),
      column("b", [GAP, GAP, GAP, 1]),
      column("c", [1, 1, 1, 0], 2),
      column("d", [GAP, GAP, GAP, GAP], 2),
      column("e", [5, GAP, 5, 1]),
    );
    expect(names(constant, Float64Array.of(1, 1, 1, 0))).toEqual(["e is missing"]);
  });

  it("pools rare levels, and all but the 64 heaviest", () => {
    const rare = table(column("c", [0, 0, 0, 1, 1, 1, 2, 2, 3], 4));
    expect(names(rare)).toEqual(["c = #1", "c = #2", "c = (rare levels)"]);
    const many = draw((_, row) => row % 100);
    expect(names(table(column("c", many, 100)))).toHaveLength(65);
  });

  it("treats a level that training lacked as missing", () => {
    for (const last of [GAP, 1]) {
      const design = fitDesign(table(column("c", [0, 0, 0, 1, 1, 1, last], 3)));
      const read = (value) => designMatrix(design, table(column("c", [value], 3)));
      expect(read(2)).toEqual(read(GAP));
      expect(read(2)[0]).toBe(0);
    }
  });

  it("refuses features that it was not fitted to", () => {
    const other = table(column("age", numbers));
    expect(() => designMatrix(fitDesign(features), other)).toThrow(/does not match/);
  });

  it("adds up sizes by feature", () => {
    const shares = sharesByFeature(fitDesign(features), [1, 1, 2, 2, 1, 1], 2);
    expect([...shares]).toEqual([0.25, 0.75]);
  });
});
