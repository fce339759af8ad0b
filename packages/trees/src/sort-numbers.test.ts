import { Random } from "@causal/core";
import { expect, test } from "vitest";
import { sortNumbers } from "./sort-numbers.js";

const EXTREMES = [0, -0, Number.MIN_VALUE, -Number.MIN_VALUE, Number.MAX_VALUE, -Infinity];

test.each(
  Object.entries({
    "of every size": (random) => random.normal() * 10 ** (random.integer(600) - 300),
    "that are tied": (random) => random.integer(5) - 2,
    "that differ in their last bits": (random) =>
      (random.integer(2) - 0.5) * (1e9 + random.uniform()),
    "at the extremes": (random) => EXTREMES[random.integer(EXTREMES.length)],
  }),
)("numbers %s sort as the built-in sort has them", (_, draw) => {
  const random = new Random(1, "sort");
  for (const length of [0, 100, 5000]) {
    const values = new Float64Array(length + 1).map(() => draw(random)).subarray(1);
    const expected = values.toSorted();
    expect(sortNumbers(values)).toEqual(expected);
  }
});
