import { defineRegression, Random } from "@causal/core";
import { applyBinning, lookUp, splitAt, tabulate } from "@causal/trees/engine";
import { describe, expect, it } from "vitest";
import { boosting, symmetricBoosting } from "./boosting.js";
import { predictBoosting } from "./predict.js";
import { withStatistics } from "./statistics.js";

const covariates = ["whole", "patchy", "kind", "smooth"];
const random = new Random(1, "rows");
const rows = Array.from({ length: 700 }, () => {
  const [whole, level, smooth] = [random.integer(9), random.integer(40), random.normal()];
  const patchy = random.uniform() < 0.2 ? null : random.normal();
  const y = (whole * smooth) / 4 + (patchy ?? 3) + (level % 3) + random.normal();
  return { whole, patchy, kind: `k${level}`, smooth, y };
});
const data = defineRegression(rows, { target: "y", covariates });

/** The training rows, with values on the edges of bins and beyond them, and gaps where none were. */
function unusual({ rowCount, columns }) {
  const change = (value, isWhole) => {
    if (random.uniform() < 0.05) return Number.NaN;
    return isWhole ? value + random.integer(3) / 2 - 0.5 : value;
  };
  return {
    rowCount,
    columns: columns.map(({ name, levelCount, values }) => ({
      name,
      levelCount,
      values: values.map((value) => change(value, name === "whole")),
    })),
  };
}

function walkEachRow({ binning, members, centre, scale }, features) {
  const means = new Float64Array(features.rowCount);
  for (const { statistics, start, ensembles } of members) {
    const matrix = withStatistics(applyBinning(binning, features), features, statistics);
    const [{ nodes, nodeStarts, leaves, leafStarts }] = ensembles;
    for (const row of means.keys()) {
      let sum = 0;
      for (let tree = 0; tree + 1 < nodeStarts.length; tree++) {
        const own = nodes.subarray(nodeStarts[tree]);
        let node = 0;
        for (let split = splitAt(own, 0); split; split = splitAt(own, node)) {
          const bin = matrix.bins[row * matrix.columnCount + split.column];
          node = split.goesLeft(bin) ? split.left : split.right;
        }
        sum += leaves[leafStarts[tree] + own[2 * node + 1]];
      }
      means[row] += (centre + scale * (start[0] + sum)) / members.length;
    }
  }
  return means;
}

describe("boosting's prediction", () => {
  const fixed = { rounds: 40, earlyStopping: false };

  it.each([
    ["8 levels", symmetricBoosting({ ...fixed, depth: 8 }), true],
    ["levels that some nodes skip", symmetricBoosting({ ...fixed, minLeaf: 30 }), true],
    ["five members", symmetricBoosting({ rounds: 20, depth: 3 }), true],
    ["11 levels", symmetricBoosting({ ...fixed, depth: 11 }), false],
    ["9 leaves", boosting({ ...fixed, leaves: 9 }), true],
    ["no split", boosting({ ...fixed, minLeaf: 400 }), true],
    ["31 leaves", boosting(fixed), false],
  ])("has the bits of a walk down each tree, with %s", async (_, learner, hasTables) => {
    const { state } = await learner.fit(data, { threads: 1 });
    expect(tabulate(state.members[0].ensembles[0], state.binning) !== undefined).toBe(hasTables);
    for (const features of [data.features, unusual(data.features)]) {
      expect(predictBoosting(state, features)).toEqual(walkEachRow(state, features));
    }
  });

  it("finds in its tables every row whose gaps the trees learned from", async () => {
    const numbers = defineRegression(rows, { target: "y", covariates: ["whole", "patchy"] });
    const { state } = await symmetricBoosting(fixed).fit(numbers, { threads: 1 });
    const tables = tabulate(state.members[0].ensembles[0], state.binning);
    const sums = lookUp(tables, numbers.features, applyBinning([], numbers.features));
    expect(sums.every(Number.isFinite)).toBe(true);
  });
});
