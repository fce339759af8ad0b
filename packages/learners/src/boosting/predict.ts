import type { Features } from "@causal/core";
import { placeRows, selectFeatures, softmax, splitOutputs, splitRange } from "@causal/core/runtime";
import {
  applyBinning,
  type BinMatrix,
  type Binning,
  type Ensemble,
  type LeafTables,
  lookUp,
  Router,
  tabulate,
  treeCount,
} from "@causal/trees/routing";
import type { Loss } from "./objective.js";
import { type Statistic, withStatistics } from "./statistics.js";

/** One boosted model. */
export interface Member {
  readonly statistics: readonly Statistic[];
  /** For each output, the score before any tree. */
  readonly start: Float64Array;
  /** For each output, its trees. None if no round helped. */
  readonly ensembles: readonly Ensemble[];
}

export interface BoostingState {
  readonly loss: Loss;
  readonly binning: Binning;
  /** For squared loss, a score s stands for centre + scale × s. */
  readonly centre: number;
  readonly scale: number;
  /** Their predictions are averaged. */
  readonly members: readonly Member[];
}

/** A block's bins stay in cache while it goes down all the trees. */
const BLOCK_BINS = 2 ** 17;
const MOST_BLOCK_ROWS = 4096;

/** For each member and output, if all the trees are small or symmetric enough to have them. */
const tabulated = new WeakMap<BoostingState, readonly LeafTables[][] | undefined>();

export function predictBoosting(state: BoostingState, features: Features): Float64Array {
  if (!tabulated.has(state)) tabulated.set(state, tabulateAll(state));
  const tables = tabulated.get(state);
  if (!tables) return byRouting(state, features);
  const means = byTables(state, tables, features);
  const open: number[] = [];
  for (let row = 0; row < features.rowCount; row++) if (Number.isNaN(means[row])) open.push(row);
  if (open.length === 0) return means;
  const routed = byRouting(state, selectFeatures(features, open));
  placeRows(routed, Uint32Array.from(open), means, features.rowCount);
  return means;
}

function tabulateAll({ members, binning }: BoostingState): LeafTables[][] | undefined {
  const all = members.map(({ ensembles }) => ensembles.map((trees) => tabulate(trees, binning)));
  return all.every((own) => own.every((tables) => tables !== undefined)) ? all : undefined;
}

function byTables(
  state: BoostingState,
  tables: readonly LeafTables[][],
  features: Features,
): Float64Array {
  const categories = state.binning.filter((column) => "levelBins" in column);
  return average(state, features, applyBinning(categories, features), (member, matrix) =>
    tables[member].map((own) => lookUp(own, features, matrix)),
  );
}

function byRouting(state: BoostingState, features: Features): Float64Array {
  return average(state, features, applyBinning(state.binning, features), (member, matrix) =>
    state.members[member].ensembles.map((trees) => route(trees, matrix)),
  );
}

/** `sumTrees` gets the matrix with a member's statistics, and gives each output's sums of leaves. */
function average(
  state: BoostingState,
  features: Features,
  matrix: BinMatrix,
  sumTrees: (member: number, matrix: BinMatrix) => Float64Array[],
): Float64Array {
  const { members } = state;
  const { rowCount } = features;
  const means = new Float64Array(rowCount * members[0].start.length);
  for (const [member, { start, statistics }] of members.entries()) {
    const sums = sumTrees(member, withStatistics(matrix, features, statistics));
    const scores = new Float64Array(means.length);
    for (const [output, own] of sums.entries()) scores.set(own, output * rowCount);
    for (let output = 0, at = 0; output < start.length; output++) {
      for (const end = at + rowCount; at < end; at++) scores[at] += start[output];
    }
    const own = toMeans(state, scores);
    for (let at = 0; at < means.length; at++) means[at] += own[at] / members.length;
  }
  return means;
}

function route(ensemble: Ensemble, matrix: BinMatrix): Float64Array {
  const { rowCount, columnCount } = matrix;
  const sums = new Float64Array(rowCount);
  const size = Math.min(MOST_BLOCK_ROWS, Math.max(256, BLOCK_BINS / columnCount));
  for (const block of splitRange(rowCount, size)) {
    const count = block.end - block.start;
    const router = new Router(ensemble, matrix, block, 0);
    for (let tree = 0; tree < treeCount(ensemble); tree++) router.addLeaves(tree, count);
    for (let row = 0; row < count; row++)
      sums[block.start + row] = router.sums[row * router.sumStride];
  }
  return sums;
}

function toMeans(
  { loss, centre, scale, members }: BoostingState,
  scores: Float64Array,
): Float64Array {
  if (loss === "squared") return scores.map((score) => centre + scale * score);
  if (loss === "logistic") return scores.map((score) => 1 / (1 + Math.exp(-score)));
  softmax(splitOutputs(scores, members[0].start.length));
  return scores;
}
