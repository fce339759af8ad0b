/* Averages over groups of rows, built up a block of rows at a time. */

/** Rows to average one quantity over. */
export interface Grouping {
  /** Its position in the query. */
  readonly quantity: number;
  /** Each row's group, or a negative number for none. Without them, all are in the one group. */
  readonly codes?: Int32Array;
  readonly count: number;
  readonly weights?: Float64Array;
}

/** The draws of one group's average. */
export interface GroupDraws {
  readonly rows: Float64Array;
  readonly population: Float64Array;
}

/** A draw has four sums for each group: of g v, g, g b v and g b, with b the bootstrap weight. */
export const SUMS_PER_GROUP = 4;

/** Adds one draw's values for the rows from `first` on. Sums lie by draw, then group. */
export function addDraw(
  { codes, count, weights }: Grouping,
  first: number,
  values: Float64Array,
  bootstrap: Float64Array,
  draw: number,
  sums: Float64Array,
): void {
  for (let row = 0; row < values.length; row++) {
    const code = codes ? codes[first + row] : 0;
    if (code < 0) continue;
    const at = SUMS_PER_GROUP * (draw * count + code);
    const weight = weights ? weights[first + row] : 1;
    const resampled = weight * bootstrap[row];
    sums[at] += weight * values[row];
    sums[at + 1] += weight;
    sums[at + 2] += resampled * values[row];
    sums[at + 3] += resampled;
  }
}

/** Nothing for a group without weight. */
export function groupDraws(
  { count }: Grouping,
  sums: Float64Array,
  group: number,
): GroupDraws | undefined {
  if (sums[SUMS_PER_GROUP * group + 1] === 0) return undefined;
  const length = sums.length / (SUMS_PER_GROUP * count);
  const ratios = (offset: number): Float64Array =>
    Float64Array.from({ length }, (_, draw) => {
      const at = SUMS_PER_GROUP * (draw * count + group) + offset;
      return sums[at] / sums[at + 1];
    });
  const [rows, resampled] = [ratios(0), ratios(2)];
  // The bootstrap is to add spread alone, so that an average stays the mean of its rows' effects.
  const drift = resampled.reduce((sum, value, draw) => sum + (value - rows[draw]), 0) / length;
  return { rows, population: resampled.map((value) => value - drift) };
}
