import type { Random } from "@causal/core/runtime";
import { type Histogram, kernels, layout } from "@causal/kernels";
import { ColumnDraw } from "../column-draw.js";
import { edge } from "../cuts.js";
import { FINEST_CELLS } from "../node-histograms.js";
import type { Choice, SplitFinder } from "../split-finder.js";
import { numericTest, testColumn } from "../tree.js";
import type { Frontier, OpenNode } from "./frontier.js";
import type { Order } from "./order.js";

const { tallyCuts } = kernels;
const { LANES } = layout;
/** The floats of one histogram's gains, with the missing values on one side. */
const SIDE_LENGTH = (FINEST_CELLS + 1) * LANES;

export function tallyLength(columnCount: number): number {
  return 2 * SIDE_LENGTH * Math.ceil(columnCount / LANES);
}

export interface LevelSettings {
  readonly depth: number;
  readonly meanColumns?: number;
  readonly hasMissing: Uint8Array;
  /** In the kernels' memory, of `tallyLength`. */
  readonly tally: Float32Array;
}

/**
 * Gives all nodes of a level the one split that gains most over them together (Kohavi and Li 1995;
 * Prokhorenkova and others 2018). A node that it would leave with too small a child stays whole for
 * that level. Every column is taken as a number.
 */
export function byLevel(frontier: Frontier, finder: SplitFinder, settings: LevelSettings): Order {
  const { depth, hasMissing, tally } = settings;
  const histograms = finder.histograms.numeric;
  const draw = new ColumnDraw(hasMissing.length, settings.meanColumns, false);
  const sides = histograms.map(({ columns, laneCount }) =>
    columns.subarray(0, laneCount).some((column) => hasMissing[column]) ? 2 : 1,
  );

  function examine(): void {
    finder.setLimits();
    for (let index = 0; index < histograms.length; index++) {
      for (let side = 0; side < sides[index]; side++) {
        const at = tally.byteOffset + 4 * (2 * index + side) * SIDE_LENGTH;
        tallyCuts(histograms[index].address, side, at);
      }
    }
  }

  function bestOfLane(
    histogram: Histogram,
    lane: number,
    start: number,
    least: number,
  ): Choice | undefined {
    const column = histogram.columns[lane];
    const last = histogram.lastCell;
    let gain = least;
    let best = -1;
    for (let side = 0; side <= hasMissing[column]; side++) {
      for (let cell = side; cell <= last; cell++) {
        const at = side * SIDE_LENGTH + cell * LANES;
        if (!(tally[start + at + lane] > gain)) continue;
        gain = tally[start + at + lane];
        best = at;
      }
    }
    if (best < 0) return undefined;
    const threshold = edge(histogram, lane, (best % SIDE_LENGTH) / LANES);
    const test = numericTest(column, threshold, best < SIDE_LENGTH);
    return { test, gain, missingSeen: hasMissing[column] === 1 };
  }

  function choose(random: Random): Choice | undefined {
    const count = hasMissing.length;
    // Columns are tried from a random one on, so that ties favour none.
    const first = random.integer(count);
    let best: Choice | undefined;
    draw.next(random);
    for (let step = 0; step < count; step++) {
      const column = (first + step) % count;
      if (!((draw.drawn[column >> 5] >> column) & 1)) continue;
      const index = Math.floor(column / LANES);
      const start = 2 * index * SIDE_LENGTH;
      best = bestOfLane(histograms[index], column % LANES, start, best?.gain ?? 0) ?? best;
    }
    return best;
  }

  return (plant, random) => {
    tally.fill(0);
    let level = [plant(examine)];
    for (let done = 1; done <= depth; done++) {
      const choice = choose(random);
      if (!choice) break;
      frontier.gains[testColumn(choice.test)] += choice.gain;
      tally.fill(0);
      const next: OpenNode[] = [];
      for (const node of level) {
        const open = frontier.canSplit(node);
        const children = open && frontier.split(node, choice, done < depth ? examine : undefined);
        if (children) next.push(children[0], children[1]);
        else next.push(node);
        if (open && !children && done < depth) frontier.revisit(node, examine);
      }
      level = next;
    }
    return level;
  };
}
