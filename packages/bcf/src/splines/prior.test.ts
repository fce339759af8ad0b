import { defineStudy, Random } from "@causal/core";
import { expect, test } from "vitest";
import { Draws } from "../sampler/draws.js";
import { TermPrior } from "./prior.js";
import { setUp } from "./problem.js";
import { Sheet } from "./sheet.js";

function problemOf(length) {
  const random = new Random(1, "rows");
  const rows = Array.from({ length }, (_, row) => ({
    a: row,
    b: random.normal(),
    c: random.normal(),
    w: row % 2,
    y: random.normal(),
  }));
  return setUp(
    defineStudy(rows, { treatment: "w", outcome: "y", covariates: ["a", "b", "c"] }),
    [],
  );
}

test("proposals weighted by their odds follow the urns, within a term too", () => {
  const concentration = 0.6;
  const prior = new TermPrior(problemOf(40), new Draws(new Random(2, "terms")), concentration);
  const terms = Array.from({ length: 20_000 }, () => prior.drawTerm(0));
  const pairs = terms.filter(({ factors }) => factors.length === 2);
  const chance = (holds) =>
    pairs.reduce((sum, term) => sum + holds(...term.factors) * Math.exp(prior.logOdds(term)), 0) /
    pairs.length;
  expect(chance(() => true)).toBeCloseTo(1, 1);
  const sameVariable = (concentration / 3 + 1) / (concentration + 1);
  expect(chance((one, other) => one.variable === other.variable)).toBeCloseTo(sameVariable, 1);
  // Lines have 1 of the shapes' 2.8 prior counts.
  const twoLines = (1 / 2.8) * (2 / 3.8);
  expect(chance((one, other) => one.shape === 0 && other.shape === 0) / twoLines).toBeCloseTo(
    1,
    0.6,
  );
});

test.each([200, 201, 202, 203])(
  "of %i rows, a step may set six apart at either end, but not three",
  (length) => {
    const problem = problemOf(length);
    const sheet = new Sheet(
      problem,
      new Uint32Array(length).map((_, row) => row),
    );
    const { centre, spread } = problem.variables[0].scaling;
    const isTaken = (below) => {
      const low = (below - 0.5 - centre) / spread;
      return sheet.offer([{ variable: 0, low, high: low, anchor: 0 }], 0);
    };
    expect([3, 6, length - 6, length - 3].map(isTaken)).toEqual([false, true, true, false]);
  },
);
