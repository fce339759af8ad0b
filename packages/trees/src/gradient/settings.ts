export interface GradientSettings {
  /** The most leaves, grown best first. Without it, trees are symmetric and columns all numeric. */
  readonly leaves?: number;
  readonly depth: number;
  /** The fewest rows in a leaf. */
  readonly leastInChild: number;
  /** Added to each leaf's weight. */
  readonly ridge: number;
  /** Each node, or level, tries a Poisson number of columns with this mean. Without it, all. */
  readonly meanColumns?: number;
  /**
   * Says that every tree has the same rows, and that a gradient moves only by its curvature times its
   * leaf's step, as under squared loss. A root's histograms then follow from the last tree's leaves.
   */
  readonly carriesOver?: boolean;
  /** How many arrays of a double for each row the caller wants in the kernels' memory. */
  readonly rowArrays?: number;
}
