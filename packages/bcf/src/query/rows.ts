import { z } from "zod";
import { USUAL_LEVEL } from "../effect-model.js";
import { drawCount } from "../posterior/posterior.js";
import { answer, type RowSummary } from "../posterior/summarise.js";
import { type Comparison, checkSize, select, selectionSchema } from "./selection.js";
import type { Subject } from "./subject.js";

export const effectsSchema = selectionSchema.extend({
  /** The posterior probability of each interval. */
  level: z.number().gt(0).lt(1).default(USUAL_LEVEL),
});

/** One contrast's posterior, with an entry for each row. */
export interface RowEffects extends Comparison, RowSummary {}

export interface RowDraws extends Comparison {
  /** For each row its draws, chain after chain. */
  readonly draws: readonly Float64Array[];
}

const FIGURES_PER_ROW = 6;
const FEWER = "Ask for fewer `rows` or `contrasts` at a time.";

export function describeRows(
  subject: Subject,
  chosen: z.output<typeof effectsSchema>,
): RowEffects[] {
  const { comparisons, rows, query } = select(subject, chosen);
  checkSize(FIGURES_PER_ROW * rows.length * comparisons.length, FEWER);
  const answers = answer({ ...query, groupings: [], level: chosen.level });
  return comparisons.map((comparison, index) => ({ ...comparison, ...answers[index].rows }));
}

export function drawRows(subject: Subject, chosen: z.output<typeof selectionSchema>): RowDraws[] {
  const { comparisons, rows, query } = select(subject, chosen);
  const count = drawCount(subject.posterior);
  checkSize(count * rows.length * comparisons.length, FEWER);
  return answer({ ...query, groupings: [], keepDraws: true }).map(({ draws }, index) => ({
    ...comparisons[index],
    draws: Array.from(rows, (_, at) => draws.subarray(at * count, (at + 1) * count)),
  }));
}
