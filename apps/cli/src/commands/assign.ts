import { dirname, join } from "node:path";
import { openFile } from "@causal/data/node";
import { assignCsv, loadPolicy } from "@causal/toolkit";
import type { Command } from "commander";
import { writeResult } from "../output-files.js";
import { readModel, readSavedFile, type ScoringFlags, scoringOptions } from "../scoring.js";
import type { Terminal } from "../terminal.js";

export async function assign(
  policyFile: string,
  file: string,
  flags: ScoringFlags & { readonly model?: string },
  command: Command,
  terminal: Terminal,
): Promise<void> {
  const beside = join(dirname(policyFile), "model.causal");
  const { model: modelFile = beside, plugin = [], out, ...options } = flags;
  const policy = loadPolicy(await readSavedFile(policyFile, "policy"));
  const model = policy.kind === "tree" ? undefined : await readModel(modelFile, plugin);
  const scoring = { ...scoringOptions(options, command, terminal), model };
  const lines = assignCsv(policy, openFile(file), scoring);
  await writeResult(out, [policyFile, modelFile, file, ...plugin], lines, terminal);
}
