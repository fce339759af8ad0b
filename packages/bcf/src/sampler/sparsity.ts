/*
 * Linero's (2018) prior on the columns' shares: Dirichlet with a / p for each of p columns, where
 * a / (a + p) is Beta(½, 1). Given the splits, the shares are Dirichlet again.
 */
import { testColumn } from "@causal/trees/engine";
import gammaln from "@stdlib/math-base-special-gammaln";
import type { Draws } from "./draws.js";
import type { LiveTree } from "./live-tree.js";
import type { ForestState, Rule } from "./model.js";

/** The concentration a takes the values at this many even quantiles of its prior. */
const GRID_POINTS = 16;

export function drawColumnShares(
  trees: readonly LiveTree[],
  columns: readonly number[],
  state: ForestState,
  draws: Draws,
): void {
  const columnCount = columns.length;
  if (columnCount < 2) return;
  const uses = new Map<number, number>();
  let splitCount = 0;
  for (const { splits } of trees) {
    for (const { rule } of splits) {
      const column = testColumn((rule as Rule).test);
      uses.set(column, (uses.get(column) ?? 0) + 1);
      splitCount++;
    }
  }
  // The concentration is drawn with the shares integrated out, which lets it move freely.
  const grid = Array.from({ length: GRID_POINTS }, (_, point) => {
    const ratio = ((point + 0.5) / GRID_POINTS) ** 2;
    return (columnCount * ratio) / (1 - ratio);
  });
  const evidence = Float64Array.from(grid, (total) => {
    const each = total / columnCount;
    let sum = gammaln(total) - gammaln(total + splitCount) - uses.size * gammaln(each);
    for (const count of uses.values()) sum += gammaln(each + count);
    return sum;
  });
  const each = grid[draws.chooseByLog(evidence)] / columnCount;
  const logs = columns.map((column) => draws.logGamma(each + (uses.get(column) ?? 0)));
  const most = logs.reduce((a, b) => Math.max(a, b));
  const total = logs.reduce((sum, log) => sum + Math.exp(log - most), 0);
  for (const [at, log] of logs.entries()) state.columnShares[at] = Math.exp(log - most) / total;
}
