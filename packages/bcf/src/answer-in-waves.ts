import { type FitContext, splitRange } from "@causal/core";
import {
  type Answer,
  addBlock,
  blocksOf,
  emptyAnswers,
  type Query,
} from "./posterior/summarise.js";
import { tasks } from "./tasks.js";

/** Each block returns its own copy of the groups' sums. About this many are held at a time. */
const WAVE_VALUES = 2 ** 22;

/** Answers on the executor, with the same bits as `answer`. */
export async function answerInWaves(query: Query, context: FitContext): Promise<Answer[]> {
  const blocks = blocksOf(query);
  const whole = emptyAnswers(query);
  const held = whole.flatMap(({ sums }) => sums).reduce((sum, { length }) => sum + length, 1);
  for (const { start, end } of splitRange(blocks.length, WAVE_VALUES / held)) {
    const wave = blocks.slice(start, end);
    const parts = await context
      .stage("", wave.length / blocks.length)
      .map(tasks.answer, query, wave, { brief: blocks.length === 1 });
    for (const [index, part] of parts.entries()) addBlock(whole, part, wave[index]);
  }
  return whole;
}
