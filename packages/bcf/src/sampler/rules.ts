/*
 * The prior on a split's rule does not depend on the splits above it. A column is drawn by its
 * share. A number then gets a threshold and a side for its missing values, and each level of a
 * category a side, by the toss of a coin. What training never saw thus goes both ways, over the draws.
 */
import { layout } from "@causal/kernels";
import { categoryTest, LEVEL_SET_WORDS, numericTest, testColumn } from "@causal/trees/engine";
import type { Draws } from "./draws.js";
import type { ColumnCuts, Rule } from "./model.js";

const { TEST_MISSING_RIGHT, TEST_THRESHOLD } = layout;
/** How often a nudge moves the missing values and not the threshold. */
const MISSING_NUDGES = 0.1;

export function numericRule(column: number, threshold: number, missingLeft: boolean): Rule {
  return {
    test: numericTest(column, threshold, missingLeft || threshold === 0),
    levels: undefined,
  };
}

export function drawRule(column: number, cuts: ColumnCuts, draws: Draws): Rule {
  const { random } = draws;
  if (!cuts.isCategory)
    return numericRule(column, draws.choose(cuts.cumulative), random.bits() < 0);
  const levels = new Int32Array(LEVEL_SET_WORDS);
  for (let word = 0; word <= cuts.highest >> 5; word++) levels[word] = random.bits();
  return { test: categoryTest(column), levels };
}

/** A nearby rule, by a symmetric proposal: one level changes sides, or the threshold moves. */
export function nudgeRule(
  { test, levels }: Rule,
  cuts: ColumnCuts,
  { random }: Draws,
): Rule | undefined {
  if (levels) {
    const level = random.integer(cuts.highest + 1);
    const changed = levels.slice();
    changed[level >> 5] ^= 1 << level;
    return { test, levels: changed };
  }
  const threshold = test & TEST_THRESHOLD;
  if (threshold === 0) return undefined;
  if (random.uniform() < MISSING_NUDGES) return { test: test ^ TEST_MISSING_RIGHT, levels };
  // Steps of every order of size are tried, since how sharply a cut is known varies with the data.
  const last = cuts.cumulative.length - 1;
  const step = 1 + random.integer(last >> (2 + random.integer(4)));
  const moved = threshold + (random.bits() < 0 ? step : -step);
  if (moved < 1 || moved > last) return undefined;
  return numericRule(testColumn(test), moved, !(test & TEST_MISSING_RIGHT));
}

/** In proportion to a rule's prior probability, among those that a nudge reaches. */
export function ruleChance({ test, levels }: Rule, { cumulative }: ColumnCuts): number {
  if (levels) return 1;
  const threshold = test & TEST_THRESHOLD;
  return cumulative[threshold] - cumulative[threshold - 1];
}
