import { type Range, splitRange } from "@causal/core/runtime";
import type { BinMatrix } from "@causal/trees/engine";
import { quickselect } from "d3-array";
import { Evaluator } from "./evaluator.js";
import { drawCount, type Posterior } from "./posterior.js";

/** One arm's mean, less another's if `versus` is given. */
export interface Quantity {
  readonly arm: number;
  readonly versus?: number;
}

/** Rows to average over. A row with a negative code is in no group. */
export interface Grouping {
  readonly codes: Int32Array;
  readonly count: number;
  readonly weights?: Float64Array;
}

export interface Query {
  readonly posterior: Posterior;
  readonly matrix: BinMatrix;
  readonly quantities: readonly Quantity[];
  readonly groupings: readonly Grouping[];
  /** The level of the rows' intervals. Without it they get only their means. */
  readonly level?: number;
}

export interface RowSummary {
  readonly estimate: Float64Array;
  readonly stdError: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  /** The share of the draws that are above 0. */
  readonly positive: Float64Array;
}

/** The answer to a query, for one quantity. */
export interface Answer {
  readonly rows: RowSummary;
  /** For each grouping, by group and then draw: the weighted sum over its rows. */
  readonly sums: readonly Float64Array[];
}

/** Draws × rows is held for one block at a time, of about this many floats. */
const BLOCK_VALUES = 2 ** 21;
const BLOCK_ROWS = { fewest: 64, most: 2048 };

export function blocksOf({ posterior, matrix, quantities }: Query): Range[] {
  const fitting = BLOCK_VALUES / (drawCount(posterior) * quantities.length);
  return splitRange(
    matrix.rowCount,
    Math.min(BLOCK_ROWS.most, Math.max(BLOCK_ROWS.fewest, fitting)),
  );
}

export function answerBlock(query: Query, block: Range): Answer[] {
  const { posterior, matrix, quantities, groupings, level } = query;
  const draws = drawCount(posterior);
  const rowCount = block.end - block.start;
  const answers = quantities.map(() => emptyAnswer(query, rowCount));
  const kept = quantities.map(() => new Float32Array(level ? draws * rowCount : 0));
  const values = new Float64Array(rowCount);
  const nothing = new Float64Array(rowCount);
  new Evaluator(posterior, matrix, block).forEachDraw((means, draw) => {
    for (const [index, { arm, versus }] of quantities.entries()) {
      const { rows, sums } = answers[index];
      subtract(means[arm], versus === undefined ? nothing : means[versus], values, rows.estimate);
      if (level) kept[index].set(values, draw * rowCount);
      for (const [at, grouping] of groupings.entries()) {
        addByGroup(values, grouping, block.start, sums[at].subarray(draw), draws);
      }
    }
  });
  for (const [index, { rows }] of answers.entries()) {
    for (let row = 0; row < rowCount; row++) rows.estimate[row] /= draws;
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

function addByGroup(
  values: Float64Array,
  { codes, weights }: Grouping,
  first: number,
  sums: Float64Array,
  stride: number,
): void {
  for (let row = 0; row < values.length; row++) {
    const code = codes[first + row];
    if (code >= 0)
      sums[code * stride] += weights ? weights[first + row] * values[row] : values[row];
  }
}

function describeRows(kept: Float32Array, level: number, rows: RowSummary): void {
  const rowCount = rows.estimate.length;
  const own = new Float64Array(kept.length / rowCount);
  for (let row = 0; row < rowCount; row++) {
    for (let draw = 0; draw < own.length; draw++) own[draw] = kept[draw * rowCount + row];
    const { stdError, lower, upper, positive } = describeDraws(own, level, rows.estimate[row]);
    rows.stdError[row] = stdError;
    rows.lower[row] = lower;
    rows.upper[row] = upper;
    rows.positive[row] = positive;
  }
}

export type DrawSummary = { readonly [Key in keyof RowSummary]: number };

/** The interval has equal tails, and is widened to the mean if need be. It reorders the draws. */
export function describeDraws(draws: Float64Array, level: number, estimate: number): DrawSummary {
  const count = draws.length;
  let squares = 0;
  let positives = 0;
  for (let draw = 0; draw < count; draw++) {
    squares += (draws[draw] - estimate) ** 2;
    positives += Number(draws[draw] > 0);
  }
  // A further draw falls below the one of rank k with probability k / (count + 1).
  const outside = Math.max(0, Math.round(((count + 1) * (1 - level)) / 2) - 1);
  const [low, high] = [outside, count - 1 - outside];
  quickselect(draws, low, 0, count - 1, ascending);
  const lower = Math.min(estimate, draws[low]);
  quickselect(draws, high, Math.min(low, high), count - 1, ascending);
  const upper = Math.max(estimate, draws[high]);
  const stdError = Math.sqrt(squares / Math.max(1, count - 1));
  return { estimate, stdError, lower, upper, positive: positives / count };
}

function ascending(a: unknown, b: unknown): number {
  return (a as number) - (b as number);
}

function emptyAnswer({ posterior, groupings, level }: Query, rowCount: number): Answer {
  const spread = (): Float64Array => new Float64Array(level ? rowCount : 0);
  const estimate = new Float64Array(rowCount);
  return {
    rows: { estimate, stdError: spread(), lower: spread(), upper: spread(), positive: spread() },
    sums: groupings.map(({ count }) => new Float64Array(count * drawCount(posterior))),
  };
}

/** Joins the blocks' answers, which are asked for in order and need not all exist at once. */
export function joinAnswers(
  query: Query,
  answerOf: (block: Range, index: number) => Answer[],
): Answer[] {
  const whole = query.quantities.map(() => emptyAnswer(query, query.matrix.rowCount));
  for (const [index, block] of blocksOf(query).entries()) {
    for (const [quantity, { rows, sums }] of answerOf(block, index).entries()) {
      for (const [key, values] of Object.entries(rows)) {
        if (values.length > 0)
          whole[quantity].rows[key as keyof RowSummary].set(values, block.start);
      }
      for (const [grouping, own] of sums.entries()) {
        const totals = whole[quantity].sums[grouping];
        for (let at = 0; at < own.length; at++) totals[at] += own[at];
      }
    }
  }
  return whole;
}

/** Answers on the calling thread. */
export function answer(query: Query): Answer[] {
  return joinAnswers(query, (block) => answerBlock(query, block));
}
