import { openFile } from "@causal/data/node";
import { chooseAverageLearners, chooseEstimator, fitStudy, readStudy } from "@causal/toolkit";
import type { Command } from "commander";
import { showAsFlags } from "../flags.js";
import { checkNestedOptions } from "../nested-options.js";
import { loadDefinitions } from "../plugins.js";
import { withProgress } from "../progress-bar.js";
import { openResultFolder } from "../result-folder.js";
import { readSettings, type SettingFlags, splitLists } from "../settings.js";
import { print, type Terminal } from "../terminal.js";

interface FitFlags extends SettingFlags {
  readonly plugin?: readonly string[];
  readonly out?: string;
  readonly json?: boolean;
}

export async function fit(
  file: string,
  { plugin = [], out, json, ...flags }: FitFlags,
  command: Command,
  terminal: Terminal,
): Promise<void> {
  const { signal } = terminal;
  const { estimator: name, options, averages, seed, threads, ...rest } = await readSettings(flags);
  const { sheet, decimal, dateOrder, delimiter, encoding, ...roles } = rest;
  const definitions = await loadDefinitions(plugin);
  const estimator = chooseEstimator({ name, options }, definitions, roles);
  checkNestedOptions(estimator);
  chooseAverageLearners(averages, definitions);
  const inputs = [file, flags.config ?? [], plugin].flat();
  const write = out === undefined ? undefined : openResultFolder(out, inputs);

  const result = await withProgress(terminal, "reading", async (onProgress) => {
    const format = { sheet, decimal, dateOrder, delimiter, encoding, signal };
    const read = await readStudy(openFile(file), (names) => splitLists(roles, names), format);
    const run = { estimator, averages, definitions, seed, threads, signal, onProgress };
    return { ...(await fitStudy(read.study, run)), ids: read.ids };
  });

  const { summary } = result;
  const paths = (await write?.(result, signal)) ?? [];
  if (json) return print(terminal.stdout, JSON.stringify(summary, null, 2));
  const { summaryText } = await import("../summary-text.js");
  const warnings = summary.warnings.map(({ code, message }) => ({
    code,
    message: showAsFlags(message, command),
  }));
  await print(terminal.stdout, summaryText({ ...summary, warnings }, paths));
}
