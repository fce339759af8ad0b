import { Matrix, pseudoInverse, solve } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { draws, largestGap, meanSquare, regression, simulate } from "./data.fixture.js";
import {
  elasticNet,
  lasso,
  leastSquares,
  logistic,
  logLinear,
  ridge,
} from "./penalised-learners.js";

const fit = (learner, columns, categorical?) =>
  learner.fit(regression(columns, categorical), { threads: 1 });
const estimates = ({ details }) => details.coefficients.map(({ estimate }) => estimate);
const sample = (kind, rowCount = 200) => ({
  ...simulate(rowCount, 4, draws[kind]),
  weight: new Float64Array(rowCount).map((_, row) => 1 + (row % 3)),
});
const average = (values, weight) =>
  values.reduce((sum, value, row) => sum + value * weight[row], 0) / weight.reduce((a, b) => a + b);
const deviation = (values, weight) => {
  const mean = average(values, weight);
  return Math.sqrt(
    average(
      values.map((value) => (value - mean) ** 2),
      weight,
    ),
  );
};
const covariates = ({ y, weight, ...rest }) =>
  Object.values(rest).map((values) => Array.from(values as Float64Array));

/** (XᵀWX + λ diag(variances))⁻¹ XᵀWy in the data's own units, with some row's weight set to 0. */
function closedForm(data, penalty, omitted = -1) {
  const total = data.weight.reduce((a, b) => a + b);
  const shares = Array.from(data.weight, (weight: number, row) =>
    row === omitted ? 0 : weight / total,
  );
  const columns = new Matrix([shares.map(() => 1), ...covariates(data)]);
  const weighted = columns.clone().mulRowVector(shares);
  const ridges = [
    0,
    ...covariates(data).map((values) => penalty * deviation(values, data.weight) ** 2),
  ];
  const gram = weighted.mmul(columns.transpose()).add(Matrix.diag(ridges));
  const coefficients = solve(gram, weighted.mmul(Matrix.columnVector(data.y)));
  return {
    coefficients: coefficients.to1DArray(),
    fitted: columns.transpose().mmul(coefficients).to1DArray(),
  };
}

describe("closed forms", () => {
  it.each([
    ["least squares", leastSquares(), 0],
    ["ridge", ridge({ penalty: 0.3 }), 0.3],
  ])(
    "%s solves the normal equations, and leaves each row out exactly",
    async (_, learner, penalty) => {
      const data = sample("continuous", 40);
      const result = await fit(learner, data);
      expect(largestGap(estimates(result), closedForm(data, penalty).coefficients)).toBeLessThan(
        1e-8,
      );
      const refitted = data.y.map((_, row) => closedForm(data, penalty, row).fitted[row]);
      expect(largestGap(result.outOfBag, refitted)).toBeLessThan(1e-8);
    },
  );

  it("least squares splits a slope evenly between duplicate columns", async () => {
    const data = sample("continuous");
    const [intercept, first, ...rest] = closedForm(data, 0).coefficients;
    const doubled = await fit(leastSquares(), { ...data, x4: data.x0 });
    expect(largestGap(estimates(doubled), [intercept, first / 2, ...rest, first / 2])).toBeLessThan(
      1e-5,
    );
    expect(
      largestGap(doubled.predict({ ...data, x4: data.x0 }).mean, closedForm(data, 0).fitted),
    ).toBeLessThan(1e-8);
  });

  it("least squares gives the shortest solution when columns outnumber rows", async () => {
    const data = { ...simulate(6, 9, draws.continuous), weight: new Float64Array(6).fill(1) };
    const centred = (values) => values.map((value) => value - average(values, data.weight));
    const deviations = covariates(data).map((values) => deviation(values, data.weight));
    const standard = new Matrix(covariates(data).map(centred))
      .divColumnVector(deviations)
      .transpose();
    const slopes = pseudoInverse(standard, 1e-10)
      .mmul(Matrix.columnVector(centred(data.y)))
      .divColumnVector(deviations);
    expect(
      largestGap(estimates(await fit(leastSquares(), data)).slice(1), slopes.to1DArray()),
    ).toBeLessThan(1e-4);
  });
});

describe.each([150, 1500])("with %d rows, the optimality conditions hold for", (rowCount) => {
  const scores = { gamma: (y, mean) => y / mean - 1, gaussian: (y, mean) => (y - mean) * mean };
  it.each([
    ["lasso", "continuous", lasso(), 1],
    ["elastic net", "continuous", elasticNet({ l1Ratio: 0.3, penalty: 0.2 }), 0.3],
    ["ridge", "continuous", ridge(), 0],
    ["logistic", "binary", logistic(), 0],
    ["lasso", "binary", lasso(), 1],
    ["logistic", "classes", logistic(), 0],
    ["elastic net", "classes", elasticNet(), 0.5],
    ["poisson", "positive", logLinear(), 0],
    ["gamma", "positive", logLinear({ family: "gamma" }), 0],
    ["gaussian", "positive", logLinear({ family: "gaussian" }), 0],
  ])("%s on a %s target", async (name, kind, learner, l1Ratio) => {
    const data = sample(kind, rowCount);
    const { y, weight } = data;
    const result = await fit(learner, data, kind === "classes" ? ["y"] : []);
    const { penalty } = result.details;
    const unit = { continuous: deviation(y, weight), positive: average(y, weight) }[kind] ?? 1;
    const score = scores[name] ?? ((value, mean) => value - mean);
    for (const [output, means] of [...result.predict(data).outputs.values()].entries()) {
      const observed = kind === "classes" ? y.map((value) => Number(value === output)) : y;
      const residuals = observed.map((value, row) => score(value / unit, means[row] / unit));
      expect(average(residuals, weight)).toBeCloseTo(0, 6);
      for (const [column, values] of covariates(data).entries()) {
        const spread = deviation(values, weight);
        const slope =
          (estimates(result)[5 * output + column + 1] * spread) /
          (kind === "continuous" ? unit : 1);
        const force = average(
          residuals.map((value, row) => (value * values[row]) / spread),
          weight,
        );
        if (slope === 0) expect(Math.abs(force)).toBeLessThan(penalty * l1Ratio + 1e-6);
        else
          expect(force).toBeCloseTo(
            penalty * (l1Ratio * Math.sign(slope) + (1 - l1Ratio) * slope),
            6,
          );
      }
    }
  });
});

// The first three predictions of scikit-learn 1.9.1 for these samples, with the covariates and the
// target in standard units. With W the total weight, its models were Ridge(0.05 W), Lasso(0.05),
// ElasticNet(0.05), LogisticRegression(C = 1 / (0.05 W)), PoissonRegressor and GammaRegressor(0.05).
describe("scikit-learn agrees", () => {
  const penalty = 0.05;
  it.each([
    ["ridge", "continuous", ridge({ penalty }), [6.461913167, 4.031424872, 3.600046455]],
    ["lasso", "continuous", lasso({ penalty }), [6.342976088, 4.026929438, 3.496730321]],
    ["elastic net", "continuous", elasticNet({ penalty }), [6.402131162, 4.027409491, 3.529563839]],
    ["logistic", "binary", logistic({ penalty }), [0.932815021, 0.696559895, 0.469800495]],
    ["logistic", "classes", logistic({ penalty }), [0.117361718, 0.380139293, 0.306075273]],
    ["lasso", "binary", lasso({ penalty }), [0.92853562, 0.718930263, 0.470954833]],
    ["poisson", "positive", logLinear({ penalty }), [39.775139369, 5.599646972, 13.291147389]],
    [
      "gamma",
      "positive",
      logLinear({ penalty, family: "gamma" }),
      [39.646428081, 4.976637072, 12.780716698],
    ],
  ])("with %s on a %s target", async (_, kind, learner, expected) => {
    const data = sample(kind);
    const { mean } = (await fit(learner, data, kind === "classes" ? ["y"] : [])).predict(data);
    expect(largestGap(mean.subarray(0, 3), expected)).toBeLessThan(1e-6);
  });
});

describe("tuning", () => {
  it("lets the lasso drop most of 60 covariates from 50 rows, and keep the two that matter", async () => {
    const result = await fit(lasso(), simulate(50, 60, draws.continuous));
    const kept = result.details.coefficients
      .filter(({ estimate }) => estimate !== 0)
      .map(({ term }) => term);
    expect(kept).toEqual(expect.arrayContaining(["x0", "x2"]));
    expect(kept.length).toBeLessThan(25);
  });

  it("goes down to no penalty when there is no noise", async () => {
    const data = simulate(60, 4, (x) => x[0] - 2 * x[3]);
    for (const learner of [ridge(), lasso()]) {
      expect(largestGap(estimates(await fit(learner, data)), [0, 1, 0, 0, -2])).toBeLessThan(1e-3);
    }
  });

  it("keeps probabilities off 0 and 1 when the classes separate", async () => {
    const data = simulate(40, 2, (x) => Number(x[0] > 0));
    const { mean } = (await fit(logistic(), data)).predict(data);
    expect(largestGap(mean, data.y)).toBeLessThan(0.5);
    expect(meanSquare(mean, data.y)).toBeGreaterThan(1e-8);
    expect(largestGap((await fit(leastSquares(), data)).predict(data).mean, data.y)).toBeLessThan(
      1e-3,
    );
  });

  it.each([
    ["ridge", ridge()],
    ["lasso", lasso()],
  ])("leaves %s's out-of-bag error on pure noise no lower than the noise", async (_, learner) => {
    let excess = 0;
    for (let seed = 0; seed < 60; seed++) {
      const data = simulate(40, 10, (_, random) => random.normal(), seed);
      excess += (await fit(learner, data)).outOfBagError - meanSquare(data.y, new Float64Array(40));
    }
    // Estimating the mean alone costs 1 / 40.
    expect(excess / 60).toBeGreaterThan(1 / 40);
  });

  it("predicts a cluster without any of its own targets", async () => {
    const data = {
      ...sample("continuous", 60),
      cluster: new Float64Array(60).map((_, row) => row % 12),
    };
    const y = data.y.map((value, row) => (data.cluster[row] === 3 ? value + 100 : value));
    const own = async (columns) =>
      (await fit(ridge({ penalty: 0.1 }), columns)).outOfBag.filter(
        (_, row) => data.cluster[row] === 3,
      );
    expect(largestGap(await own({ ...data, y }), await own(data))).toBeLessThan(1e-8);
  });
});

it("refuses a target that a log link cannot describe, and says what can", async () => {
  const data = (...y) => ({ x: Float64Array.of(1, 2, 3), y: Float64Array.from(y) });
  await expect(fit(logLinear(), data(-1, 2, 5))).rejects.toThrow(/target of -1.*gaussian/);
  await expect(fit(logLinear({ family: "gamma" }), data(0, 2, 5))).rejects.toThrow(
    /target of 0.*poisson/,
  );
  await expect(fit(logLinear({ family: "gaussian" }), data(-9, 2, 4))).rejects.toThrow(
    /positive mean/,
  );
});

it("refuses more coefficients than it can factor", async () => {
  const data = simulate(100, 50, (_, random) => random.integer(80));
  await expect(fit(logistic(), data, ["y"])).rejects.toMatchObject({ code: "too-large" });
});

it("refuses a design that does not fit in memory", async () => {
  const data = regression(simulate(2000, 10, draws.continuous));
  await expect(ridge().fit(data, { memory: 1e-4 })).rejects.toThrow(/needs about 0.16 MB/);
});
