import { Random } from "@causal/core";
import { matrixOf } from "@causal/kernels";
import { Matrix, solve } from "ml-matrix";
import { describe, expect, test } from "vitest";
import { largestGap, regression, simulate } from "../linear/data.fixture.js";
import { exactEvidence } from "./evidence.js";
import { exactExpansion, solveExact } from "./exact.js";
import { evaluate } from "./expansion.js";
import { gaussianProcess } from "./gaussian-process.js";
import { inducingPoints } from "./inducing.js";
import { kernelRidge } from "./kernel-ridge.js";
import { lowRankEvidence } from "./low-rank-evidence.js";
import { prepare } from "./prepare.js";
import { clusterRanges, selectSample } from "./sample.js";
import { fitExact } from "./solve.js";
import { posterior } from "./tune-evidence.js";

const ONE_THREAD = { threads: 1 };
const series = (length, value) => Float64Array.from({ length }, (_, at) => value(at));
const curved = (x, random) => Math.sin(2 * x[0]) + x[1] * x[2] + 0.3 * random.normal();
const rowsOf = (matrix) =>
  Matrix.from1DArray(matrix.rows, matrix.columns, matrix.values).to2DArray();
const independent = { exponent: 0, correlation: 0 };

function covariance({ kind, degree, relevances, amplitude, trend }, left, right) {
  const total = (term) => relevances.reduce((sum, value, at) => sum + term(value, at), 0);
  const entry = (a, b) =>
    trend * total((_, at) => a[at] * b[at]) +
    amplitude *
      (kind === "rbf"
        ? Math.exp(-total((relevance, at) => relevance * (a[at] - b[at]) ** 2))
        : (1 + total((relevance, at) => relevance * a[at] * b[at])) ** degree);
  return new Matrix(left.map((a) => right.map((b) => entry(a, b))));
}

/** Fitted values from the bordered system [K + noise, 1; 1ᵀ, 0] (α, intercept) = (y, 0). */
function fittedBy(matrix, noise, y) {
  const size = y.length;
  const system = Matrix.ones(size + 1, size + 1).set(size, size, 0);
  system.setSubMatrix(Matrix.add(matrix, Matrix.diag([...noise])), 0, 0);
  const solution = solve(system, Matrix.columnVector([...y, 0]));
  return y.map((value, row) => value - noise[row] * solution.get(row, 0));
}

// The numbers are scikit-learn 1.9.1's on these rows, with a constant of 1e7 (1e5 for the evidence)
// added to the kernel in place of the free intercept: KernelRidge with sample weights on the
// standardised columns, and GaussianProcessRegressor with the overall scale at its best.
describe("agreement with scikit-learn", () => {
  const [x0, x1, x2] = [1, 2, 3].map((step) =>
    series(40, (row) => Math.sin((row + 1) ** 2 * step)),
  );
  const y = series(
    40,
    (row) => Math.sin(2 * x0[row]) + x1[row] * x2[row] + 0.3 * Math.cos(7 * row ** 2),
  );

  test.each([
    ["rbf", [0.05227448, 0.12078629, -0.73006795]],
    ["polynomial", [0.09484698, 0.21900514, -0.64091463]],
  ])("weighted kernel ridge with the %s kernel", async (kernel, expected) => {
    const data = regression({ x0, x1, x2, y, weight: series(40, (row) => 1 + (row % 3)) });
    const fit = await kernelRidge({ kernel, degree: 3, gamma: 0.3, penalty: 0.2 }).fit(
      data,
      ONE_THREAD,
    );
    const { mean } = fit.predict({ x0: [0, 0.5, -1], x1: [0, -0.5, 0.25], x2: [0, 1, 0.75] });
    expect(largestGap(mean, expected)).toBeLessThan(1e-6);
  });

  test("a Gaussian process's mean and evidence", () => {
    const x = matrixOf(
      40,
      3,
      series(120, (at) => [x0, x1, x2][at % 3][Math.floor(at / 3)]),
    );
    const sample = {
      x,
      y: matrixOf(40, 1, y),
      weights: y.map(() => 1),
      clusters: Int32Array.from(y.keys()),
    };
    const relevances = Float64Array.of(0.4, 0.1, 0.02);
    const kernel = { kind: "rbf", degree: 2, relevances, amplitude: 5, trend: 0.3 };
    const { values } = evaluate(exactExpansion(sample, kernel, solveExact(sample, kernel, 1)), x);
    expect(largestGap(values.slice(0, 3), [0.87782173, -1.26503567, 0.5707378])).toBeLessThan(1e-6);
    const [one, other] = [kernel, { ...kernel, amplitude: 1, trend: 0.05 }].map(
      (each) => exactEvidence(sample, each, independent).value,
    );
    expect(one - other).toBeCloseTo(-3.4838152, 4);
  });
});

describe.each(["rbf", "polynomial"])("the %s kernel", (kind) => {
  const table = { ...simulate(60, 3, curved), weight: series(60, (row) => 1 + (row % 4)) };
  const data = regression(table);
  const { sample } = prepare(data);
  const x = rowsOf(sample.x);

  test("gives a Gaussian process the posterior mean for the settings that it reports", async () => {
    const fit = await gaussianProcess({ kernel: kind }).fit(data, ONE_THREAD);
    const matrix = covariance({ kind, degree: 2, ...fit.details }, x, x);
    const expected = fittedBy(
      matrix,
      sample.weights.map((weight) => 1 / weight),
      table.y,
    );
    expect(largestGap(fit.predict(table).mean, expected)).toBeLessThan(1e-6);
  });

  test("gives a low-rank fit the exact fit of the Nyström matrix", async () => {
    const options = { kernel: kind, degree: 3, gamma: 0.4, penalty: 0.3, rank: 10 };
    const fit = await kernelRidge(options).fit(data, ONE_THREAD);
    const { kernel, points } = fit.state.expansion;
    const z = rowsOf(matrixOf(10, 3, points));
    const across = covariance(kernel, z, x);
    const matrix = across.transpose().mmul(solve(covariance(kernel, z, z), across));
    const expected = fittedBy(
      matrix,
      sample.weights.map((weight) => 0.3 / weight),
      table.y,
    );
    expect(largestGap(fit.predict(table).mean, expected)).toBeLessThan(1e-6);
  });

  const kernel = {
    kind,
    degree: 2,
    relevances: Float64Array.of(0.5, 0.2, 0.1),
    amplitude: 3,
    trend: 0.2,
  };
  const clusters = Int32Array.from({ length: 60 }, (_, row) =>
    row < 10 ? row : 10 + Math.floor(row / 7),
  );
  const twoOutputs = matrixOf(
    60,
    2,
    series(120, (at) => sample.y.values[at >> 1] ** (1 + (at % 2))),
  );
  const clustered = { ...sample, y: twoOutputs, clusters };

  test("leaves rows and clusters out as refitting would", () => {
    const { heldOut } = fitExact({ sample: clustered, kernel, penalty: 0.5, holdsOut: true });
    for (const { start, end } of clusterRanges(clustered)) {
      const others = Int32Array.from(clusters.keys()).filter((row) => row < start || row >= end);
      const { expansion } = fitExact({
        sample: selectSample(clustered, others),
        kernel,
        penalty: 0.5,
      });
      const { values } = evaluate(expansion, sample.x);
      for (const at of [start, end - 1, 60 + start]) expect(heldOut[at]).toBeCloseTo(values[at], 8);
    }
  });

  test("makes the low-rank bound the exact evidence when every row is an inducing point", () => {
    const noise = { exponent: 0.6, correlation: 0.3 };
    const exact = exactEvidence(clustered, kernel, noise);
    const bound = lowRankEvidence(clustered, kernel, noise, sample.x);
    expect(bound.noiseShare).toBeCloseTo(exact.noiseShare, 6);
    expect(largestGap(bound.relevances, exact.relevances)).toBeLessThan(1e-4);
  });

  test.each([
    ["exact", clustered, 0],
    ["low-rank", sample, 8],
    ["clustered low-rank", clustered, 8],
  ])("has the gradient of finite differences in the %s evidence", (_, rows, rank) => {
    const prior = { kind, degree: 3, spread: 1.5, hasTrend: true };
    const points = rank ? inducingPoints(sample.x, kernel.relevances, rank, 1) : undefined;
    const random = new Random(1, "point");
    const point = series(8, () => random.uniform());
    const { gradient } = posterior(rows, prior, point, points);
    // The low-rank search holds the noise's two coordinates fixed.
    for (const axis of [0, 1, 2, 5, 6, 7, ...(rank ? [] : [3, 4])]) {
      const [above, below] = [1e-5, -1e-5].map(
        (step) => posterior(rows, prior, point.with(axis, point[axis] + step), points).value,
      );
      expect(
        ((above - below) / 2e-5 - gradient[axis]) / (1 + Math.abs(gradient[axis])),
      ).toBeCloseTo(0, 5);
    }
  });
});
