import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Fit, saveModel } from "@causal/core";
import {
  effectsCsv,
  type Identifiers,
  type StudyResult,
  type Summary,
  tracePage,
  treeSvg,
} from "@causal/toolkit";
import { checkDestination, type Destination } from "./destination.js";
import { type OutputFile, writeFiles } from "./output-files.js";

const FILES = ["effects.csv", "model.causal", "summary.json"];

/** A file that only some fits have. */
interface Chart {
  readonly name: string;
  draw(fit: Fit): Promise<string | undefined>;
  /** Only an earlier summary shows that the file is this command's, and not the user's own. */
  wasDrawn(earlier: Partial<Summary>): unknown;
}

const CHARTS: readonly Chart[] = [
  {
    name: "tree.svg",
    draw: (fit) => treeSvg(fit.details),
    wasDrawn: (earlier) => earlier.details?.tree,
  },
  { name: "traces.html", draw: tracePage, wasDrawn: (earlier) => earlier.posterior },
];

/** Writes a fit's files as one set, and gives their paths. */
type ResultWriter = (
  result: StudyResult & { readonly ids?: Identifiers },
  signal: AbortSignal,
) => Promise<string[]>;

/** Refuses at once a folder that could not take the results. */
export function openResultFolder(folder: string, inputs: readonly string[]): ResultWriter {
  const check = (name: string): Destination => checkDestination(join(folder, name), inputs);
  const [effects, model, record] = FILES.map(check);
  const charts = CHARTS.map((chart) => ({ ...chart, destination: check(chart.name) }));
  return async ({ fit, summary, ids }, signal) => {
    const rows = { effects: fit.effects, sourceRows: fit.study.sourceRows, ids };
    const files: OutputFile[] = [
      { destination: effects, chunks: effectsCsv(rows) },
      { destination: model, chunks: [saveModel(fit.model)] },
      { destination: record, chunks: [`${JSON.stringify(summary, null, 2)}\n`] },
    ];
    const names = [...FILES];
    const stale: string[] = [];
    const earlier = readSummary(record);
    for (const { name, destination, draw, wasDrawn } of charts) {
      const text = await draw(fit);
      if (text !== undefined) {
        files.push({ destination, chunks: [text] });
        names.push(name);
      } else if (!destination.isStream && wasDrawn(earlier)) {
        stale.push(resolve(folder, name));
      }
    }
    await writeFiles(files, signal, stale);
    return names.map((name) => join(folder, name));
  };
}

function readSummary({ path, isStream }: Destination): Partial<Summary> {
  try {
    return isStream ? {} : { ...JSON.parse(readFileSync(path, "utf8")) };
  } catch {
    return {};
  }
}
