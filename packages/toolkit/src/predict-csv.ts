// An entry of its own, so that scoring a file loads none of the code that fits or analyses.
import { type Model, parseOptions } from "@causal/core";
import type { ByteSource } from "@causal/data";
import { z } from "zod";
import { effectLines, effectsHeader } from "./effects-csv.js";
import { predictBatches } from "./predict-batches.js";
import { type PredictOptions, type Scorer, scoreBatches } from "./score-batches.js";

export interface PredictCsvOptions extends PredictOptions {
  /** In Node, the most threads that score a long file. With 1, the default, it is the calling one. */
  readonly threads?: number;
}

const threadsSchema = z.object({ threads: z.int().min(1).default(1) });

/** Scores a file of any length in constant memory, giving text in the layout of effects.csv. */
export function predictCsv(
  model: Model,
  source: ByteSource,
  { threads, ...options }: PredictCsvOptions = {},
): AsyncGenerator<string> {
  const run = { ...parseOptions(threadsSchema, { threads }, "the run"), signal: options.signal };
  const scorer: Scorer = {
    noun: "model",
    encoding: model.encoding,
    header: effectsHeader,
    async *score(batches) {
      for await (const batch of predictBatches(model, batches, run)) {
        yield { lines: effectLines(batch, batch.rowsBefore), warnings: batch.warnings };
      }
    },
  };
  return scoreBatches(scorer, source, options);
}
