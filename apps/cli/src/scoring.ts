// What the commands that score new rows share.
import { CausalError, MOST_FILE_BYTES, printable } from "@causal/core";
import { openFile } from "@causal/data/node";
import type { PredictOptions } from "@causal/toolkit";
import type { Command } from "commander";
import { showAsFlags } from "./flags.js";
import type { Terminal } from "./terminal.js";

export interface ScoringFlags extends PredictOptions {
  readonly plugin?: readonly string[];
  readonly out?: string;
}

/** Stops with the terminal, and writes warnings apart from the results. */
export function scoringOptions(
  options: PredictOptions,
  command: Command,
  { signal, stderr }: Terminal,
): PredictOptions {
  return {
    ...options,
    signal,
    onWarning: ({ message }) =>
      stderr.write(`warning: ${printable(showAsFlags(message, command))}\n`),
  };
}

export async function readSavedFile(path: string, noun: "model" | "policy"): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of openFile(path) as AsyncIterable<Uint8Array>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size <= MOST_FILE_BYTES) continue;
    throw new CausalError(
      "invalid-model",
      `${JSON.stringify(path)} is too large to be a ${noun} file. Give the ${noun} first, then the data.`,
    );
  }
  return Buffer.concat(chunks);
}
