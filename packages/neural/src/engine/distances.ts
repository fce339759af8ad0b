// Distances between two weighted clouds of points, as penalties.

import type { Arena, Tensor } from "./arena.js";
import { squaredDistances } from "./pairs.js";
import type { Tape } from "./tape.js";

export interface Cloud {
  readonly points: Tensor;
  /** One column. They are rescaled to sum to 1. */
  readonly weights: Tensor;
}

/** Reads a cloud's weights into `masses`, summing to 1. */
function readMasses({ values }: Arena, { weights }: Cloud, masses: Float64Array): void {
  let total = 0;
  for (let row = 0; row < masses.length; row++) total += values[weights.at + row * weights.stride];
  for (let row = 0; row < masses.length; row++) {
    masses[row] = total > 0 ? values[weights.at + row * weights.stride] / total : 1 / masses.length;
  }
}

/** weight × Σ aᵢbⱼ k(xᵢ, yⱼ), with the Gaussian kernel k = exp(−|x − y|² / 2). */
function kernelMean(tape: Tape, left: Cloud, right: Cloud, weight: number): void {
  const { arena } = tape;
  const pairs = squaredDistances(tape, left.points, right.points);
  const [a, b] = [new Float64Array(pairs.rows), new Float64Array(pairs.width)];
  tape.step(() => {
    readMasses(arena, left, a);
    readMasses(arena, right, b);
    const { values, gradients } = arena;
    const scale = weight * arena.penaltyScale;
    let total = 0;
    for (let i = 0; i < a.length; i++) {
      for (let j = 0, at = pairs.at + i * pairs.stride; j < b.length; j++, at++) {
        const term = scale * a[i] * b[j] * Math.exp(-values[at] / 2);
        gradients[at] -= term / 2;
        total += term;
      }
    }
    tape.loss += total;
  });
}

/** The squared maximum mean discrepancy (Gretton and others 2012). */
export function mmdPenalty(tape: Tape, left: Cloud, right: Cloud, scale: number): void {
  kernelMean(tape, left, left, scale);
  kernelMean(tape, right, right, scale);
  kernelMean(tape, left, right, -2 * scale);
}

/** ε below, for clouds of radius 1. */
const BLUR = 0.1;
/** A far outlier must still be able to send its mass somewhere. */
const LEAST_AFFINITY = 1e-100;
/** Added to squared distances, since the root has no derivative at 0. */
const SOFTENING = 1e-4;

/**
 * The Wasserstein distance with an entropic blur (Cuturi 2013): the least Σ Tᵢⱼ dᵢⱼ + ε KL(T ‖ a bᵀ)
 * over plans T with margins a and b. Sinkhorn's iteration finds Tᵢⱼ = uᵢ exp(−dᵢⱼ / ε) vⱼ. The least
 * value is then ε (Σ aᵢ log(uᵢ / aᵢ) + Σ bⱼ log(vⱼ / bⱼ)), and its derivative in dᵢⱼ is Tᵢⱼ.
 */
export function wassersteinPenalty(
  tape: Tape,
  left: Cloud,
  right: Cloud,
  weight: number,
  iterations: number,
): void {
  const { arena } = tape;
  const pairs = squaredDistances(tape, left.points, right.points);
  const { rows, width } = pairs;
  const [a, u] = [new Float64Array(rows), new Float64Array(rows)];
  const [b, v] = [new Float64Array(width), new Float64Array(width)];
  const [distances, affinities] = Array.from({ length: 2 }, () => new Float64Array(rows * width));
  arena.work += 20 * iterations * rows * width;

  tape.step(() => {
    readMasses(arena, left, a);
    readMasses(arena, right, b);
    const { values, gradients } = arena;
    const scale = weight * arena.penaltyScale;
    measureCosts(values, pairs, distances, affinities);
    v.set(b);
    for (let iteration = 0; iteration < iterations; iteration++) {
      rescale(affinities, width, 1, v, a, u);
      rescale(affinities, 1, width, u, b, v);
    }
    addPlan(gradients, pairs, scale, u, v, distances, affinities);
    tape.loss += scale * BLUR * (meanLogRatio(u, a) + meanLogRatio(v, b));
  });
}

function measureCosts(
  values: Float32Array,
  { at, rows, width, stride }: Tensor,
  distances: Float64Array,
  affinities: Float64Array,
): void {
  for (let i = 0, pair = 0; i < rows; i++) {
    for (let j = 0; j < width; j++, pair++) {
      distances[pair] = Math.sqrt(values[at + i * stride + j] + SOFTENING);
      affinities[pair] = Math.exp(-distances[pair] / BLUR) + LEAST_AFFINITY;
    }
  }
}

/**
 * Half of an iteration: ownᵢ = massesᵢ / Σⱼ affinityᵢⱼ otherⱼ. Four sums run together, since each
 * addition to one must wait for the last.
 */
function rescale(
  affinities: Float64Array,
  ownStep: number,
  otherStep: number,
  other: Float64Array,
  masses: Float64Array,
  own: Float64Array,
): void {
  const last = own.length - 1;
  for (let i = 0; i <= last; i += 4) {
    const second = Math.min(i + 1, last);
    const third = Math.min(i + 2, last);
    const fourth = Math.min(i + 3, last);
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let j = 0, at = 0; j < other.length; j++, at += otherStep) {
      const scaling = other[j];
      a += affinities[at + i * ownStep] * scaling;
      b += affinities[at + second * ownStep] * scaling;
      c += affinities[at + third * ownStep] * scaling;
      d += affinities[at + fourth * ownStep] * scaling;
    }
    own[i] = masses[i] / a;
    own[second] = masses[second] / b;
    own[third] = masses[third] / c;
    own[fourth] = masses[fourth] / d;
  }
}

/** The derivative in a squared distance is Tᵢⱼ / 2dᵢⱼ. */
function addPlan(
  gradients: Float32Array,
  { at, rows, width, stride }: Tensor,
  scale: number,
  u: Float64Array,
  v: Float64Array,
  distances: Float64Array,
  affinities: Float64Array,
): void {
  for (let i = 0, pair = 0; i < rows; i++) {
    for (let j = 0; j < width; j++, pair++) {
      gradients[at + i * stride + j] +=
        (scale * u[i] * affinities[pair] * v[j]) / (2 * distances[pair]);
    }
  }
}

function meanLogRatio(scalings: Float64Array, masses: Float64Array): number {
  let total = 0;
  for (let at = 0; at < masses.length; at++) {
    if (masses[at] > 0) total += masses[at] * Math.log(scalings[at] / masses[at]);
  }
  return total;
}
