import { Random } from "@causal/core";
import { describe, expect, it } from "vitest";
import {
  binFeatures,
  classStrategy,
  countSplits,
  FINE_RESOLUTION,
  isValidEnsemble,
  meanLeaf,
  packTrees,
  Router,
  relabelMean,
  SizeRule,
  splitAt,
  TreeGrower,
  toRecords,
} from "./engine.js";

const range = (count) => [...Array(count).keys()];
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Columns are arrays of numbers, or { levels, values } for a category. */
function setUp(columns, target, { weights, limits, capacity, ...strategy } = {}) {
  const rowCount = target.length;
  const { binning, matrix } = binFeatures({
    rowCount,
    columns: columns.map((column, index) => ({
      name: `x${index}`,
      values: Float64Array.from(column.levels ? column.values : column),
      levelCount: column.levels ?? 0,
    })),
  });
  const values = toRecords({ y: target, g: weights });
  const rule = new SizeRule({ leastToSplit: 2, leastInChild: 1, ...limits });
  const parts = {
    relabel: relabelMean,
    leaf: meanLeaf,
    rule,
    resolution: FINE_RESOLUTION,
    ...strategy,
  };
  const grower = new TreeGrower({ matrix, values, width: 4 }, parts, capacity);
  grower.sample.set(range(grower.sample.length));
  const leafOf = (tree, row) => {
    let node = 0;
    for (let split = splitAt(tree.nodes, 0); split; split = splitAt(tree.nodes, node)) {
      node = split.goesLeft(matrix.bins[row * columns.length + split.column])
        ? split.left
        : split.right;
    }
    return tree.nodes[2 * node + 1];
  };
  const predict = (tree, row) =>
    tree.leaves[2 * leafOf(tree, row)] / tree.leaves[2 * leafOf(tree, row) + 1];
  const grow = (seed = 1, growing = rowCount, estimating = 0) =>
    grower.grow(new Random(seed, "tree"), growing, estimating);
  return { binning, matrix, grower, grow, leafOf, predict };
}

describe("the grower", () => {
  it("finds the split that an exhaustive search finds, with weights, missing values and a size limit", () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = new Random(seed, "exhaustive");
      const rows = range(30 + random.integer(30));
      const columns = range(1 + random.integer(19)).map((column) =>
        rows.map(() => (column % 3 === 1 && random.uniform() < 0.2 ? Number.NaN : random.normal())),
      );
      const target = rows.map(() => random.normal());
      const weights = rows.map(() => 0.1 + random.uniform());
      const score = (goesLeft) => {
        const sides = [rows.filter(goesLeft), rows.filter((row) => !goesLeft(row))];
        if (sides.some((side) => side.length < 4)) return 0;
        const total = (side, term) => sum(side.map((row) => weights[row] * term(row)));
        return sum(
          sides.map((side) => total(side, (row) => target[row]) ** 2 / total(side, () => 1)),
        );
      };
      const best = Math.max(
        ...columns.flatMap((x) =>
          x.flatMap((cut) => [score((row) => x[row] <= cut), score((row) => !(x[row] > cut))]),
        ),
      );
      const { grow, leafOf } = setUp(columns, target, {
        weights,
        limits: { maxDepth: 1, leastInChild: 4 },
      });
      const tree = grow();
      expect(score((row) => leafOf(tree, row) === 0) / best).toBeCloseTo(1, 3);
    }
  });

  it("finds a sharp threshold in a tail to the bin, also at the coarse resolution of ensembles", () => {
    const x = new Random(1, "tail").shuffle(range(4000));
    const target = x.map((value) => Number(value >= 3875));
    const { grow, predict } = setUp([x], target, {
      limits: { maxDepth: 1 },
      resolution: undefined,
    });
    const tree = grow();
    expect(x.map((_, row) => predict(tree, row))).toEqual(target);
  });

  it("grows the same regression tree when larger children inherit their histograms", () => {
    const random = new Random(1, "inherit");
    const rows = range(3000);
    const numeric = range(9).map(() => rows.map(() => random.integer(40) || Number.NaN));
    const columns = [...numeric, { levels: 2, values: rows.map(() => random.integer(2)) }];
    const target = rows.map((row) => (numeric[0][row] > 30 ? 0.2 : 0) + random.normal());
    const [fresh, inherited] = [1, 0.01].map((inheritShare) => {
      let relabelled = 0;
      const relabel = (node, labels) => ++relabelled && relabelMean(node, labels);
      const resolution = { ...FINE_RESOLUTION, inheritShare };
      const { grow, predict } = setUp(columns, target, {
        resolution,
        relabel,
        limits: { leastInChild: 60 },
      });
      const tree = grow();
      return { relabelled, means: rows.map((row) => predict(tree, row)) };
    });
    expect(inherited.means).toEqual(fresh.means);
    expect(inherited.relabelled).toBeLessThan(0.9 * fresh.relabelled);
  });

  it("keeps every row's values when a large tree moves its rows together", () => {
    const random = new Random(1, "large");
    const x = range(400_000).map(() => random.integer(500));
    const { grow, predict } = setUp([x], x, { resolution: undefined });
    const tree = grow(1, 200_000, 200_000);
    expect(range(5000).filter((row) => predict(tree, row) !== x[row])).toEqual([]);
  });

  it("counts more than 65,535 rows in a node", () => {
    const x = range(140_000).map((row) => row % 2);
    const tree = setUp([x], x, { limits: { leastInChild: 70_000 } }).grow();
    expect([...tree.leaves]).toEqual([0, 1, 1, 1]);
  });

  it.each([1, 0.3])("splits the other rows properly beside a huge outlier (%f)", (inheritShare) => {
    const x = range(200);
    const target = x.map((value) => (value === 199 ? 1e9 : 1e-3 * Number(value >= 77)));
    const { grow, predict } = setUp([x], target, {
      limits: { maxDepth: 2 },
      resolution: { ...FINE_RESOLUTION, inheritShare },
    });
    const tree = grow();
    for (const row of x) expect(predict(tree, row)).toBe(Math.fround(target[row]));
  });

  it.each([0, 1])("learns that missing values belong with the side whose value is %i", (side) => {
    const x = range(90).map((row) => (row % 3 === 0 ? Number.NaN : row));
    const target = x.map((value) => (Number.isNaN(value) ? side : Number(value > 30)));
    const { grow, predict } = setUp([x], target, { limits: { maxDepth: 1 } });
    const tree = grow();
    expect(x.map((_, row) => predict(tree, row))).toEqual(target);
  });

  it("sends missing values that it never saw to the larger child", () => {
    for (const cut of [20, 80]) {
      const x = range(100);
      const { nodes } = setUp(
        [x],
        x.map((value) => Number(value >= cut)),
      ).grow();
      expect(splitAt(nodes, 0).goesLeft(0)).toBe(cut > 50);
    }
  });

  it("parts any subset of 200 levels in one split", () => {
    const random = new Random(1, "levels");
    const high = range(200).map(() => random.integer(2));
    const values = range(2000).map((row) => row % 200);
    const noise = values.map(() => random.normal());
    const target = values.map((level) => high[level]);
    const { grow, predict } = setUp([noise, { levels: 200, values }], target, {
      limits: { maxDepth: 1 },
    });
    const tree = grow();
    expect(values.map((_, row) => predict(tree, row))).toEqual(target);
  });

  it.each([1, 0.3])(
    "parts a category's levels best in every node, however few of them it has (inheriting from %d)",
    (inheritShare) => {
      const random = new Random(1, "levels");
      const rows = range(700);
      const columns = [2, 3, 5, 17, 63, 64, 65, 130, 200, 254].map((levels) => ({
        levels,
        values: rows.map(() => random.integer(levels)),
      }));
      const target = rows.map(() => random.normal());
      const resolution = { ...FINE_RESOLUTION, inheritShare };
      const { matrix, grow } = setUp(columns, target, { resolution });
      const { nodes } = grow();
      const mean = (own) => sum(own.map((row) => target[row])) / own.length;
      const score = (own, goesLeft) =>
        sum(
          [own.filter(goesLeft), own.filter((row) => !goesLeft(row))].map(
            (side) => side.length * mean(side) ** 2,
          ),
        );
      const check = (node, own) => {
        const split = splitAt(nodes, node);
        if (!split) return expect(own).toHaveLength(1);
        const bin = (row) => matrix.bins[row * columns.length + split.column];
        const means = new Map(
          own.map((row) => [bin(row), mean(own.filter((other) => bin(other) === bin(row)))]),
        );
        const cuts = [...means.values()].sort((a, b) => a - b).slice(0, -1);
        const best = Math.max(
          ...cuts.map((cut) => score(own, (row) => means.get(bin(row)) <= cut)),
        );
        const goesLeft = (row) => split.goesLeft(bin(row));
        expect(score(own, goesLeft) / best).toBeCloseTo(1, 3);
        check(split.left, own.filter(goesLeft));
        check(
          split.right,
          own.filter((row) => !goesLeft(row)),
        );
      };
      check(0, rows);
    },
  );

  it("does not let a meaningless category of many levels crowd out a weak signal", () => {
    const chosen = range(30).map((seed) => {
      const random = new Random(seed, "crowding");
      const x = range(600).map(() => random.integer(2));
      const category = { levels: 100, values: x.map(() => random.integer(100)) };
      const target = x.map((value) => 0.5 * value + random.normal());
      return splitAt(setUp([x, category], target, { limits: { maxDepth: 1 } }).grow().nodes, 0)
        .column;
    });
    expect(chosen.filter((column) => column === 0).length).toBeGreaterThan(24);
  });

  it("breaks ties between equal columns evenly", () => {
    const x = range(40);
    const { grow } = setUp(
      range(10).map(() => x),
      x,
      { limits: { maxDepth: 1 } },
    );
    const [counts] = countSplits(
      packTrees(
        range(3000).map((seed) => grow(seed)),
        2,
      ),
      10,
      1,
    );
    for (const count of counts) expect(Math.abs(count - 300)).toBeLessThan(75);
  });

  it("draws a Poisson number of columns at each node", () => {
    const x = range(40);
    const flat = range(19).map(() => x.map(() => 0));
    for (const meanColumns of [5, 20]) {
      const { grow } = setUp([x, ...flat], x, { limits: { maxDepth: 1 }, meanColumns });
      const splits = range(4000).filter((seed) => splitAt(grow(seed).nodes, 0)).length;
      // E[min(max(K, 1), 20)] / 20 for K ~ Poisson(5) and Poisson(20).
      expect(Math.abs(splits / 4000 - (meanColumns === 5 ? 0.2503 : 0.9112))).toBeLessThan(0.025);
    }
  });

  it("fills honest leaves from the estimating rows alone, and leaves none empty", () => {
    const random = new Random(1, "honest");
    const x = range(300).map(() => random.normal());
    const target = x.map((value) => value + random.normal());
    const { grow, leafOf, predict } = setUp([x], target);
    const tree = grow(1, 200, 100);
    const estimating = range(100).map((row) => 200 + row);
    expect(new Set(estimating.map((row) => leafOf(tree, row))).size).toBe(tree.leaves.length / 2);
    for (const row of estimating) {
      const mates = estimating.filter((other) => leafOf(tree, other) === leafOf(tree, row));
      expect(predict(tree, row)).toBeCloseTo(
        sum(mates.map((mate) => target[mate])) / mates.length,
        5,
      );
    }
    const changed = target.map((value, row) => (row < 200 ? value : random.normal()));
    expect(setUp([x], changed).grow(1, 200, 100).nodes).toEqual(tree.nodes);
  });

  it("makes no split whose gain is below the penalty", () => {
    // The split gains 10 × 10 / 20 = 5, and costs penalty × (1/10 + 1/10).
    const x = range(20).map((row) => row % 2);
    const leafCount = (penalty) => setUp([x], x, { limits: { penalty } }).grow().leaves.length / 2;
    expect([leafCount(24), leafCount(26)]).toEqual([2, 1]);
  });

  it("serves gradient boosting, with new values each round", () => {
    const random = new Random(1, "boosting");
    const columns = range(2).map(() => range(500).map(() => random.uniform()));
    const residuals = columns[0].map((value, row) => Math.sin(6 * value) + columns[1][row]);
    const { grower, grow, predict } = setUp(columns, residuals, { limits: { maxDepth: 3 } });
    for (let round = 0; round < 60; round++) {
      const tree = grow(round);
      for (const row of residuals.keys()) residuals[row] -= 0.3 * predict(tree, row);
      grower.setValues(toRecords({ y: residuals }));
    }
    expect(Math.sqrt(sum(residuals.map((value) => value ** 2)) / 500)).toBeLessThan(0.05);
  });

  it("splits on labels that a strategy writes itself", () => {
    // The sign of the deviation from the median, which unlike the mean ignores the outlier.
    const relabel = ({ values, rows, start, count }, labels) => {
      const ys = range(count).map((index) => values[4 * rows[start + index]]);
      const median = ys.toSorted((a, b) => a - b)[count / 2];
      labels.values.set(ys.flatMap((y) => [y >= median ? 1 : -1, 1, 1, 0]));
      labels.totals.set([0, count, count, 0, count]);
      return true;
    };
    const x = range(20);
    const { grow, leafOf } = setUp([x], x.with(19, 1e6), { limits: { maxDepth: 1 }, relabel });
    const tree = grow();
    expect(x.map((row) => leafOf(tree, row))).toEqual(x.map((row) => Number(row >= 10)));
  });

  it("finds the split of least Gini impurity among seven classes, on a fine grid and with missing values", () => {
    for (let seed = 0; seed < 15; seed++) {
      const random = new Random(seed, "gini");
      const rows = range(200);
      const columns = range(10).map(() =>
        rows.map(() => (random.uniform() < 0.1 ? Number.NaN : random.normal())),
      );
      const target = rows.map((row) =>
        columns[seed % 10][row] > 0.37 ? random.integer(2) : 1 + random.integer(6),
      );
      const purity = (side) =>
        sum(range(7).map((k) => side.filter((row) => target[row] === k).length ** 2)) /
        (side.length || 1);
      const score = (goesLeft) =>
        purity(rows.filter(goesLeft)) + purity(rows.filter((row) => !goesLeft(row)));
      const x = columns[seed % 10];
      const best = Math.max(
        ...x.flatMap((cut) => [score((row) => x[row] <= cut), score((row) => !(x[row] > cut))]),
      );
      const { grow, leafOf, grower } = setUp(columns, target, {
        limits: { maxDepth: 1 },
        ...classStrategy(7),
      });
      const tree = grow();
      expect(score((row) => leafOf(tree, row) === 0) / best).toBeCloseTo(1, 2);
      expect(sum(grower.gains) / (best - purity(rows))).toBeGreaterThan(0.85);
    }
  });

  it("keeps a bounded extra count in both children", () => {
    const x = range(100);
    const relabel = (node, labels) => {
      for (const index of range(node.count)) labels.extras[0][4 * index] = Number(index >= 80);
      return relabelMean(node, labels) && labels.bound(0, 20, 3);
    };
    const { grow, leafOf } = setUp(
      [x],
      x.map((value) => Number(value >= 30)),
      {
        limits: { maxDepth: 1 },
        relabel,
        extraLabels: 1,
      },
    );
    const tree = grow();
    expect(x.filter((row) => leafOf(tree, row) === leafOf(tree, 0)).length).toBe(83);
  });

  it("grows the same tree from a rule's own gain when that is the usual one", () => {
    const random = new Random(1, "custom");
    const rows = range(250);
    const x = rows.map(() => (random.uniform() < 0.1 ? Number.NaN : random.normal()));
    const columns = [x, { levels: 2, values: rows.map(() => random.integer(2)) }];
    const target = rows.map(
      (row) => (x[row] || 0) + columns[1].values[row] + 0.3 * random.normal(),
    );
    const gain = (left, total) =>
      left[0] ** 2 / left[1] + (total[0] - left[0]) ** 2 / (total[1] - left[1]);
    const [usual, custom] = [undefined, gain].map((gain) => {
      const rule = Object.assign(new SizeRule({ leastToSplit: 2, leastInChild: 10 }), { gain });
      const { grow, predict } = setUp(columns, target, { rule });
      const tree = grow();
      return rows.map((row) => predict(tree, row));
    });
    expect(custom).toEqual(usual);
  });

  it("spreads random cuts over a column's range", () => {
    const x = range(250);
    const { grow, leafOf } = setUp([x], x, { limits: { maxDepth: 1 }, randomCuts: true });
    const sizes = range(400).map((seed) => {
      const tree = grow(seed);
      return x.filter((row) => leafOf(tree, row) === leafOf(tree, 0)).length;
    });
    for (const quarter of range(4)) {
      expect(sizes.filter((size) => Math.floor(size / 62.5) === quarter).length).toBeGreaterThan(
        70,
      );
    }
  });

  it.each([1, 15])(
    "tries the other columns when exactly %i drawn ones allow no split",
    (meanColumns) => {
      const x = range(40);
      const flat = range(19).map(() => x.map(() => 0));
      const { grow } = setUp([x, ...flat], x, {
        limits: { maxDepth: 1 },
        meanColumns,
        exactColumns: true,
      });
      expect(range(50).every((seed) => splitAt(grow(seed).nodes, 0))).toBe(true);
    },
  );

  it("refuses to work in a workspace that other work has taken", () => {
    const { grow } = setUp([[1, 2]], [1, 2]);
    setUp([[1, 2]], [1, 2]);
    expect(grow).toThrow(/workspace/);
  });
});

describe("an ensemble", () => {
  function mixed() {
    const random = new Random(1, "mixed");
    const rows = range(700);
    const x = rows.map(() => (random.uniform() < 0.1 ? Number.NaN : random.normal()));
    const category = { levels: 40, values: rows.map(() => random.integer(40)) };
    const target = rows.map((row) => (x[row] || 0) + (category.values[row] % 3) + random.normal());
    const parts = setUp([x, category], target, { meanColumns: 1 });
    const trees = range(5).map((seed) => parts.grow(seed, 300, 300));
    return { ...parts, trees, ensemble: packTrees(trees, 2) };
  }

  it("routes a block of rows to the leaves that walking each tree reaches", () => {
    const { ensemble, matrix, trees, leafOf } = mixed();
    const router = new Router(ensemble, matrix, { start: 100, end: 700 }, 0);
    for (const tree of trees.keys()) router.addLeaves(tree, 600);
    for (const row of range(600)) {
      const expected = sum(trees.map((tree) => tree.leaves[2 * leafOf(tree, 100 + row)]));
      expect(router.sums[row * router.sumStride]).toBe(expected);
    }
  });

  it("is invalid with a loop, a column or a leaf that does not exist", () => {
    const { ensemble } = mixed();
    const altered = (at, word) => ({ ...ensemble, nodes: ensemble.nodes.with(at, word) });
    expect(isValidEnsemble(ensemble, 2)).toBe(true);
    expect(isValidEnsemble(ensemble, 1)).toBe(false);
    expect(isValidEnsemble(altered(1, 0), 2)).toBe(false);
    let leaf = 0;
    while (splitAt(ensemble.nodes, leaf)) leaf = splitAt(ensemble.nodes, leaf).left;
    expect(isValidEnsemble(altered(2 * leaf + 1, 1e6), 2)).toBe(false);
  });
});
