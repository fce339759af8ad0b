/*
 * Titsias's lower bound on the evidence, in the notation of low-rank.ts. Once the rows are whitened
 * against their noise, with B = ΦᵀΦ + I and Q = |y - Φβ|² + |β|², minus its log is
 *
 *   ½ [(n - 1) log Q + log |B|] + ½ Σ (k(x, x) - |φ(x)|²).
 *
 * With r = y - Φβ and c = (n - 1) / Q, the first part's derivative in Φ is G = ΦB⁻¹ - c rβᵀ, and on
 * the penalised coefficients ΦᵀG = I - B⁻¹ - c ββᵀ. The second part is the variance that the points
 * miss. Without it, nothing would hold back a kernel that they represent badly.
 */
import {
  addProduct,
  blockOf,
  inverse,
  logDeterminant,
  type Matrix,
  matrixOf,
  mirrorLower,
  product,
  transposed,
} from "@causal/kernels";
import { curvedPart, type Kernel } from "./covariance.js";
import { type Evidence, type Noise, relevanceGradient } from "./evidence.js";
import { featureColumns, JITTER, makeBasis, solveRidge, squaredError } from "./low-rank.js";
import { clusterRanges, isClustered, type Sample } from "./sample.js";

function scaleColumns({ values, columns }: Matrix, scales: Float64Array): void {
  for (let line = 0; line < values.length; line += columns) {
    for (let row = 0; row < columns; row++) values[line + row] *= scales[row];
  }
}

/** Each line times the inverse square root of the noise's correlation matrix. */
function decorrelate(lines: Matrix, sample: Sample, { correlation }: Noise): Matrix {
  const values = new Float64Array(lines.values.length);
  const within = 1 / Math.sqrt(1 - correlation);
  const ranges = clusterRanges(sample);
  const shifts = ranges.map(
    ({ start, end }) =>
      (1 / Math.sqrt(1 + (end - start - 1) * correlation) - within) / (end - start),
  );
  for (let line = 0; line < values.length; line += lines.columns) {
    for (let cluster = 0; cluster < ranges.length; cluster++) {
      const { start, end } = ranges[cluster];
      let sum = 0;
      for (let at = line + start; at < line + end; at++) sum += lines.values[at];
      for (let at = line + start; at < line + end; at++)
        values[at] = within * lines.values[at] + shifts[cluster] * sum;
    }
  }
  return { ...lines, values };
}

/** Σ scale² × amplitude × g(x, x), and its derivatives in the log relevances. */
function totalVariance(
  kernel: Kernel,
  x: Matrix,
  scales: Float64Array,
): { total: number; gradient: Float64Array } {
  const { kind, degree, relevances, amplitude } = kernel;
  const gradient = new Float64Array(x.columns);
  const terms = kind === "rbf" ? 0 : x.columns;
  let total = 0;
  for (let row = 0, at = 0; row < x.rows; row++, at += terms) {
    let base = 1;
    for (let term = 0; term < terms; term++) base += relevances[term] * x.values[at + term] ** 2;
    const variance = amplitude * scales[row] ** 2 * base ** degree;
    total += variance;
    for (let term = 0; term < terms; term++) {
      gradient[term] += ((variance * degree) / base) * relevances[term] * x.values[at + term] ** 2;
    }
  }
  return { total, gradient };
}

function addInto(
  target: Matrix,
  { values, offset, rowStep, columnStep }: Matrix,
  scale: number,
): void {
  for (let row = 0; row < target.rows; row++) {
    for (let column = 0; column < target.columns; column++) {
      target.values[row * target.rowStep + column] +=
        scale * values[offset + row * rowStep + column * columnStep];
    }
  }
}

const squared = (lines: Matrix): Matrix => product(lines, transposed(lines), { lowerOnly: true });

/** The noise is held fixed: the value omits its determinant, and its derivatives are given as 0. */
export function lowRankEvidence(
  sample: Sample,
  kernel: Kernel,
  noise: Noise,
  points: Matrix,
): Evidence | undefined {
  const { x, y } = sample;
  const basis = makeBasis(kernel, points);
  if (!basis) return undefined;
  const { size, whitener } = basis;
  const rank = points.rows;
  const clustered = isClustered(sample);
  const scales = sample.weights.map((weight) => weight ** (noise.exponent / 2));
  const curved = curvedPart(kernel, points, x);
  const scaled = featureColumns(basis, sample, curved);
  scaleColumns(scaled, scales);
  const whitened = clustered ? decorrelate(scaled, sample, noise) : scaled;
  const moments = squared(whitened);
  const solution = solveRidge(moments, size, 1);
  if (!solution) return undefined;
  const { system, beta } = solution;
  const fit = beta.values.reduce(
    (sum, value, at) => ((at + 1) % size === 0 ? sum : sum + value * value),
    squaredError(moments, beta),
  );
  // The missed variance is summed as if the rows were independent.
  const scaledCurved = blockOf(scaled, 0, 0, rank, x.rows);
  const captured = clustered ? squared(scaledCurved) : blockOf(moments, 0, 0, rank, rank);
  mirrorLower(captured);
  const variance = totalVariance(kernel, x, scales);

  // Gᵀ = (B⁻¹ + c ββᵀ, -c β) × (Φ, y)ᵀ, and Uᵀ carries it back to g(Z, x).
  const c = (x.rows - 1) / fit;
  const posterior = matrixOf(size, size, inverse(system));
  addProduct(posterior, transposed(beta), beta, { scale: c });
  const mixing = matrixOf(rank, size + y.columns);
  const back = transposed(whitener);
  addProduct(blockOf(mixing, 0, 0, rank, size), back, blockOf(posterior, 0, 0, rank, size));
  const curvedBeta = transposed(blockOf(beta, 0, 0, y.columns, rank));
  addProduct(blockOf(mixing, 0, size, rank, y.columns), back, curvedBeta, { scale: -c });
  if (!clustered) addInto(blockOf(mixing, 0, 0, rank, rank), back, -1);
  let ofRows = product(mixing, whitened);
  if (clustered) {
    ofRows = decorrelate(ofRows, sample, noise);
    addProduct(ofRows, back, scaledCurved, { scale: -1 });
  }
  scaleColumns(
    ofRows,
    scales.map((scale) => scale * Math.sqrt(kernel.amplitude)),
  );

  // Through U, the derivative in g(Z, Z) is ½ Uᵀ (ΦᵀΦ - ΦᵀG) U.
  let [amplitude, trend, missed] = [0, 0, variance.total];
  for (let index = 0; index < size - 1; index++) {
    posterior.values[index * (size + 1)] -= 1;
    if (index < rank) amplitude -= posterior.values[index * (size + 1)] / 2;
    else trend -= posterior.values[index * (size + 1)] / 2;
  }
  for (let point = 0; point < rank; point++)
    missed -= captured.values[point * (captured.rowStep + 1)];
  const inner = blockOf(posterior, 0, 0, rank, rank);
  addInto(inner, captured, 1);
  const ofPoints = product(back, product(inner, whitener), { scale: 0.5 });
  for (let point = 0; point < rank; point++) ofPoints.values[point * (rank + 1)] *= 1 + JITTER;
  const between = curvedPart(kernel, points, points);
  const byPoints = relevanceGradient(kernel, points, points, between, ofPoints);
  const byRows = relevanceGradient(kernel, points, x, curved, ofRows);
  return {
    value: ((x.rows - 1) * Math.log(fit) + logDeterminant(system) + missed) / 2,
    noiseShare: 1 / c,
    relevances: byRows.map((value, term) => value + byPoints[term] + variance.gradient[term] / 2),
    amplitude: amplitude + missed / 2,
    trend,
    exponent: 0,
    correlation: 0,
  };
}
