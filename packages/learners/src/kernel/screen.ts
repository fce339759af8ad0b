/*
 * A ripple in one column, or two columns that matter only together, barely move the evidence while
 * those columns have little relevance, so a descent would never find them. They show at once when
 * the residuals are correlated with cosine waves in each column, and with products of two waves.
 */
import { gram, type Matrix, matrixOf } from "@causal/kernels";
import type { Kernel } from "./covariance.js";
import { evaluate } from "./expansion.js";
import { lowRankExpansion, makeBasis, solveRidge, sumMoments } from "./low-rank.js";
import type { Sample } from "./sample.js";

/** Wave k makes k half turns over this many standard deviations, and is flat outside them. */
const SPAN = 4;
const WAVES = 24;
/** The slowest waves of each column enter products: at most so many, and about so many in all. */
const PAIRED = { each: 8, total: 192 };
/** A wave of frequency ω asks for this relevance times ω². */
const RELEVANCE = 0.2;

/** Told of a wave whose squared score is `excess` above what chance gives among so many. */
type Finding = (column: number, wave: number, excess: number) => void;

function scanWaves(x: Matrix, residuals: Float64Array, found: Finding): void {
  const { rows, columns } = x;
  const paired = Math.max(1, Math.min(PAIRED.each, Math.floor(PAIRED.total / columns)));
  const waves = matrixOf(rows, columns * paired);
  for (let column = 0; column < columns; column++) {
    const [sums, variances] = [new Float64Array(WAVES), new Float64Array(WAVES)];
    for (let row = 0; row < rows; row++) {
      const place = Math.max(0, Math.min(1, 0.5 + x.values[row * columns + column] / SPAN));
      const slowest = Math.cos(Math.PI * place);
      for (let index = 0, previous = 1, wave = slowest; index < WAVES; index++) {
        if (index < paired) waves.values[(row * columns + column) * paired + index] = wave;
        const part = wave * residuals[row];
        sums[index] += part;
        variances[index] += part * part;
        const next = 2 * slowest * wave - previous;
        previous = wave;
        wave = next;
      }
    }
    for (const [index, sum] of sums.entries()) {
      found(
        column,
        index + 1,
        sum ** 2 / variances[index] - 2 * Math.log(4 * columns * (index + 1) ** 2),
      );
    }
  }

  const sums = gram(waves, residuals).values;
  for (let at = 0; at < waves.values.length; at++) waves.values[at] *= waves.values[at];
  const variances = gram(
    waves,
    residuals.map((value) => value * value),
  ).values;
  for (let at = 0; at < sums.length; at++) {
    const [one, other] = [Math.floor(at / waves.columns), at % waves.columns];
    const column = Math.floor(one / paired);
    if (column === Math.floor(other / paired)) continue;
    const [wave, otherWave] = [(one % paired) + 1, (other % paired) + 1];
    found(
      column,
      wave,
      sums[at] ** 2 / variances[at] - 4 * Math.log(2 * columns * wave * otherWave),
    );
  }
}

/** For each column, the relevance that a pattern in this low-rank fit's residuals asks for, or 0. */
export function wantedRelevances(sample: Sample, kernel: Kernel, points: Matrix): Float64Array {
  const { x, weights } = sample;
  const [wanted, strongest] = [new Float64Array(x.columns), new Float64Array(x.columns)];
  const basis = makeBasis(kernel, points);
  const rows = Int32Array.from(weights.keys());
  const solution = basis && solveRidge(sumMoments(basis, sample, rows), basis.size, 1);
  if (!solution) return wanted;
  const fitted = evaluate(lowRankExpansion(basis, solution.beta), x);
  scanResiduals(sample, fitted, (column, wave, excess) => {
    if (!(excess > strongest[column])) return;
    strongest[column] = excess;
    wanted[column] = RELEVANCE * ((Math.PI * wave) / SPAN) ** 2;
  });
  return wanted;
}

/** `fitted` has a row for each output. */
export function scanResiduals({ x, y, weights }: Sample, fitted: Matrix, found: Finding): void {
  // Of many classes the first few stand for all, which bounds the time.
  for (let output = 0; output < Math.min(y.columns, 4); output++) {
    const residuals = weights.map(
      (weight, row) =>
        weight * (y.values[row * y.columns + output] - fitted.values[output * x.rows + row]),
    );
    scanWaves(x, residuals, found);
  }
}
