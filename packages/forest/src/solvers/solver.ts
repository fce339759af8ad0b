/** How a kind of forest solves for its estimates from the leaves' summaries, averaged over trees. */
export interface Solver {
  /** Floats in a leaf's summary. */
  readonly width: number;
  /** How many numbers it estimates for a row. */
  readonly outputs: number;
  /** Writes the estimates from the averages at `means[at]`, or NaN where they determine none. */
  solve(means: Float64Array, at: number, estimates: Float64Array): void;
  /**
   * For a fit with so many outputs that a pass over the leaves for each would be slow: its regressors.
   * `influence` then writes what a router needs for all the outputs at once.
   */
  readonly jointSize?: number;
  /**
   * Writes the coefficients c for which c · (one tree's leaf) is that tree's first-order
   * influence on one estimate. A kind without them has no variance.
   */
  influence?(
    means: Float64Array,
    at: number,
    output: number,
    coefficients: Float32Array,
    to: number,
  ): void;
}

/** Variation below this share of a mean square is rounding error in floats. */
export const LEAST_VARIATION = 1e-5;
