import type { Feature, Features } from "@causal/core";
import { CausalError, featureAt, featureSource, Random, sharedArray } from "@causal/core/runtime";
import { EdgeSearch } from "./edge-search.js";
import { sortNumbers } from "./sort-numbers.js";

/** How one feature's values map to bins. Bin 0 always holds the missing values. */
export type ColumnBinning =
  | {
      readonly feature: number;
      /** Ascending. Bin b holds the values above edges[b - 2] and up to edges[b - 1]. */
      readonly edges: Float64Array;
    }
  | {
      readonly feature: number;
      /** Each level's bin. */
      readonly levelBins: Uint8Array;
    };

/** Numeric columns from the most bins to the fewest, then categories likewise: like columns share lanes. */
export type Binning = readonly ColumnBinning[];

export interface BinMatrix {
  readonly rowCount: number;
  readonly columnCount: number;
  /** The columns from here on are categories. */
  readonly numericCount: number;
  /** Row by row. */
  readonly bins: Uint16Array;
}

export interface BinnedFeatures {
  readonly binning: Binning;
  readonly matrix: BinMatrix;
}

/** A tree grows on about a quarter of the rows, so finer bins than that would add nothing. */
const ROWS_PER_BIN = 4;
const FEWEST_BINS = 255;
const MOST_BINS = 4095;
/** The rarest levels beyond this many share the last bin. */
const MOST_LEVEL_BINS = 255;
const MOST_COLUMNS = 32_767;
/** Edges of longer columns come from a sample of this size. */
const SAMPLE_ROWS = 65_536;

const binned = new WeakMap<Features, BinnedFeatures>();

/** Bins features once: every forest, arm, fold and round that has some of their rows shares the work. */
export function binFeatures(features: Features): BinnedFeatures {
  let result = binned.get(features);
  if (!result) {
    const source = featureSource(features);
    const binning = source ? binFeatures(source.features).binning : fitBinning(features);
    result = { binning, matrix: applyBinning(binning, features) };
    binned.set(features, result);
  }
  return result;
}

/** `chooseEdges` is given a sorted sample of a numeric column. By default it cuts at quantiles. */
export function fitBinning(
  { rowCount, columns }: Features,
  chooseEdges?: (sorted: Float64Array) => Float64Array,
): Binning {
  if (columns.length > MOST_COLUMNS) {
    const message = `Trees take at most ${MOST_COLUMNS} covariates, and there are ${columns.length}. Use fewer.`;
    throw new CausalError("too-large", message);
  }
  const binCount = Math.min(MOST_BINS, Math.max(FEWEST_BINS, Math.ceil(rowCount / ROWS_PER_BIN)));
  const edgesOf = chooseEdges ?? ((sorted) => findEdges(sorted, binCount));
  const rank = (column: ColumnBinning): number =>
    "edges" in column ? column.edges.length : -1 / column.levelBins.length;
  return columns
    .map(
      (column, feature): ColumnBinning =>
        column.levelCount > 0
          ? { feature, levelBins: binLevels(column) }
          : { feature, edges: edgesOf(sortedSample(column.values)) },
    )
    .sort((a, b) => rank(b) - rank(a));
}

function sortedSample(values: Float64Array): Float64Array {
  const random = new Random(0, "bin edges");
  const sample = new Float64Array(Math.min(values.length, SAMPLE_ROWS));
  const stride = values.length / sample.length;
  let present = 0;
  for (let index = 0; index < sample.length; index++) {
    // One row from each stretch, at a random place so that no periodic pattern is missed.
    const value = values[stride === 1 ? index : Math.floor((index + random.uniform()) * stride)];
    if (!Number.isNaN(value)) sample[present++] = value;
  }
  return sortNumbers(sample.subarray(0, present));
}

/** Gives each value a bin if there are few enough, and otherwise cuts at quantiles. */
function findEdges(sorted: Float64Array, binCount: number): Float64Array {
  const runEnds: number[] = [];
  for (let index = 1; index <= sorted.length; index++) {
    if (index === sorted.length || sorted[index] !== sorted[index - 1]) runEnds.push(index);
  }
  const step = runEnds.length <= binCount ? 1 : Math.ceil(sorted.length / (binCount - 1));
  const edges: number[] = [];
  let binStart = 0;
  for (let run = 0; run + 1 < runEnds.length && edges.length + 1 < binCount; run++) {
    const end = runEnds[run];
    // A value as frequent as a whole bin starts one of its own.
    if (end - binStart < step && runEnds[run + 1] - end < step) continue;
    edges.push(edgeBetween(sorted[end - 1], sorted[end]));
    binStart = end;
  }
  return Float64Array.from(edges);
}

/** The midpoint, unless it rounds to the higher value. */
export function edgeBetween(low: number, high: number): number {
  const midpoint = low / 2 + high / 2;
  return midpoint < high ? midpoint : low;
}

function binLevels({ values, levelCount }: Feature): Uint8Array {
  const counts = new Int32Array(levelCount);
  for (const level of values) if (!Number.isNaN(level)) counts[level]++;
  const byFrequency = Array.from(counts.keys()).sort((a, b) => counts[b] - counts[a]);
  const levelBins = new Uint8Array(levelCount);
  for (const [rank, level] of byFrequency.entries()) {
    levelBins[level] = Math.min(rank + 1, MOST_LEVEL_BINS);
  }
  return levelBins;
}

/** The features' bins, copied and not searched for where their rows have been binned this way. */
export function applyBinning(binning: Binning, features: Features): BinMatrix {
  const source = featureSource(features);
  const known = binned.get(source?.features ?? features);
  if (known?.binning !== binning) return searchBins(binning, features);
  return source ? selectBins(known.matrix, source.rows) : known.matrix;
}

export function selectBins(matrix: BinMatrix, rows: Uint32Array): BinMatrix {
  const { columnCount, bins: all } = matrix;
  const bins = sharedArray(Uint16Array, rows.length * columnCount);
  for (let index = 0, to = 0; index < rows.length; index++) {
    const from = rows[index] * columnCount;
    for (let column = 0; column < columnCount; column++) bins[to++] = all[from + column];
  }
  return { ...matrix, rowCount: rows.length, bins };
}

function searchBins(binning: Binning, features: Features): BinMatrix {
  const { rowCount } = features;
  const columnCount = binning.length;
  const bins = sharedArray(Uint16Array, rowCount * columnCount);
  const found = new Int32Array(Math.min(rowCount, BLOCK_ROWS));
  const searches = binning.map(
    (column) => "edges" in column && new EdgeSearch(column.edges, rowCount),
  );
  // Rows go in blocks so that the stretch of `bins` being written stays in cache.
  for (let start = 0; start < rowCount; start += BLOCK_ROWS) {
    for (const [position, column] of binning.entries()) {
      const values = featureAt(features, column.feature).values.subarray(start, start + BLOCK_ROWS);
      const levelBins = "levelBins" in column ? column.levelBins : undefined;
      const search = searches[position];
      if (search) search.countBelow(values, found);
      let at = start * columnCount + position;
      for (let row = 0; row < values.length; row++, at += columnCount) {
        const value = values[row];
        if (!Number.isNaN(value)) bins[at] = levelBins ? levelBins[value] : found[row] + 1;
      }
    }
  }
  const numericCount = binning.filter((column) => "edges" in column).length;
  return { rowCount, columnCount, numericCount, bins };
}

const BLOCK_ROWS = 1024;

/** Turns scores by column of the binning into shares by feature. A negative score counts as 0. */
export function toShares(scores: ArrayLike<number>, binning: Binning): Float64Array {
  const shares = new Float64Array(binning.length);
  for (const [column, { feature }] of binning.entries())
    shares[feature] = Math.max(0, scores[column]);
  const total = shares.reduce((sum, share) => sum + share, 0);
  return shares.map((share) => share / (total || 1));
}
