import { type DrawSummary, describeDraws, type Range, splitRange } from "@causal/core/runtime";
import type { BinMatrix } from "@causal/trees/engine";
import { fillBootstrapWeights } from "./bootstrap.js";
import { Evaluator } from "./evaluator.js";
import { addDraw, type Grouping, SUMS_PER_GROUP } from "./group-sums.js";
import { drawCount, type Posterior } from "./posterior.js";

/** One arm's mean, less another's if `versus` is given. */
export interface Quantity {
  readonly arm: number;
  readonly versus?: number;
}

export interface Query {
  readonly posterior: Posterior;
  readonly matrix: BinMatrix;
  readonly quantities: readonly Quantity[];
  readonly groupings: readonly Grouping[];
  /** The rows' keys for the Bayesian bootstrap. Without them the population is the rows. */
  readonly keys?: Int32Array;
  /** The level of the rows' intervals. Without it they get only their means. */
  readonly level?: number;
  /** Whether to return every draw of every row. */
  readonly keepDraws?: boolean;
}

export type RowSummary = { readonly [Key in keyof DrawSummary]: Float64Array };

/** The answer to a query, for one quantity. What was not asked for is empty. */
export interface Answer {
  readonly rows: RowSummary;
  /** By row, then draw. */
  readonly draws: Float64Array;
  /** For each of the query's groupings, the sums that `groupDraws` reads. */
  readonly sums: readonly Float64Array[];
}

/** Draws × rows is held for one block at a time, of about this many floats. */
const BLOCK_VALUES = 2 ** 21;
const BLOCK_ROWS = { fewest: 16, most: 2048 };

export function blocksOf({ posterior, matrix, quantities, level }: Query): Range[] {
  const fitting = BLOCK_VALUES / (level ? drawCount(posterior) * quantities.length : 1);
  return splitRange(
    matrix.rowCount,
    Math.min(BLOCK_ROWS.most, Math.max(BLOCK_ROWS.fewest, fitting)),
  );
}

export function answerBlock(query: Query, block: Range): Answer[] {
  const { posterior, matrix, quantities, groupings, level, keepDraws } = query;
  const count = drawCount(posterior);
  const rowCount = block.end - block.start;
  const answers = emptyAnswers(query, rowCount);
  const kept = quantities.map(() => new Float32Array(level ? count * rowCount : 0));
  const values = quantities.map(() => new Float64Array(rowCount));
  const nothing = new Float64Array(rowCount);
  const keys = query.keys?.subarray(block.start, block.end);
  const bootstrap = new Float64Array(rowCount).fill(1);
  new Evaluator(posterior, matrix, block).forEachDraw((means, draw) => {
    for (const [index, { arm, versus }] of quantities.entries()) {
      const { rows, draws } = answers[index];
      const own = values[index];
      subtract(means[arm], versus === undefined ? nothing : means[versus], own, rows.estimate);
      if (level) kept[index].set(own, draw * rowCount);
      for (let row = 0; keepDraws && row < rowCount; row++) draws[row * count + draw] = own[row];
    }
    if (keys) fillBootstrapWeights(keys, draw, bootstrap);
    for (const [at, grouping] of groupings.entries()) {
      const { quantity } = grouping;
      addDraw(grouping, block.start, values[quantity], bootstrap, draw, answers[quantity].sums[at]);
    }
  });
  for (const [index, { rows }] of answers.entries()) {
    for (let row = 0; row < rowCount; row++) rows.estimate[row] /= count;
    if (level) describeRows(kept[index], level, rows);
  }
  return answers;
}

function subtract(
  own: Float64Array,
  other: Float64Array,
  values: Float64Array,
  totals: Float64Array,
): void {
  for (let row = 0; row < values.length; row++) {
    values[row] = own[row] - other[row];
    totals[row] += values[row];
  }
}

function describeRows(kept: Float32Array, level: number, rows: RowSummary): void {
  const rowCount = rows.estimate.length;
  const own = new Float64Array(kept.length / rowCount);
  for (let row = 0; row < rowCount; row++) {
    for (let draw = 0; draw < own.length; draw++) own[draw] = kept[draw * rowCount + row];
    const summary = describeDraws(own, level, rows.estimate[row]);
    rows.stdError[row] = summary.stdError;
    rows.lower[row] = summary.lower;
    rows.upper[row] = summary.upper;
    rows.probabilityPositive[row] = summary.probabilityPositive;
    rows.probabilityNegative[row] = summary.probabilityNegative;
  }
}

export function emptyAnswers(query: Query, rowCount: number = query.matrix.rowCount): Answer[] {
  const { posterior, quantities, groupings, level, keepDraws } = query;
  const draws = drawCount(posterior);
  const spread = (): Float64Array => new Float64Array(level ? rowCount : 0);
  const none = new Float64Array(0);
  return quantities.map((_, index) => ({
    rows: {
      estimate: new Float64Array(rowCount),
      stdError: spread(),
      lower: spread(),
      upper: spread(),
      probabilityPositive: spread(),
      probabilityNegative: spread(),
    },
    draws: keepDraws ? new Float64Array(rowCount * draws) : none,
    sums: groupings.map(({ quantity, count }) =>
      quantity === index ? new Float64Array(SUMS_PER_GROUP * count * draws) : none,
    ),
  }));
}

/** Blocks must be added in order, so that the sums have the same bits however they were made. */
export function addBlock(whole: readonly Answer[], part: readonly Answer[], block: Range): void {
  for (const [index, { rows, draws, sums }] of part.entries()) {
    for (const [key, values] of Object.entries(rows)) {
      if (values.length > 0) whole[index].rows[key as keyof RowSummary].set(values, block.start);
    }
    whole[index].draws.set(draws, (block.start * draws.length) / rows.estimate.length);
    for (const [grouping, own] of sums.entries()) {
      const totals = whole[index].sums[grouping];
      for (let at = 0; at < own.length; at++) totals[at] += own[at];
    }
  }
}

/** Answers on the calling thread. */
export function answer(query: Query): Answer[] {
  const whole = emptyAnswers(query);
  for (const block of blocksOf(query)) addBlock(whole, answerBlock(query, block), block);
  return whole;
}
