import { availableParallelism } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { parseOptions } from "@causal/core";
import type { Block } from "@causal/report";
import { z } from "zod";
import { standardCharts } from "./output/charts.js";
import { cellsCsv } from "./output/csv.js";
import { toMarkdown, toPage } from "./output/documents.js";
import { citations } from "./output/published.js";
import { standardTables } from "./output/summary.js";
import { type Config, type ConfigInput, parseConfig, readConfig } from "./runner/config.js";
import type { Run } from "./runner/results.js";
import { runConfig } from "./runner/run.js";
import {
  begin,
  chooseCases,
  count,
  type Outcome,
  type SuiteCommand,
  writeResult,
} from "./suite.js";
import type { Grid } from "./tables.js";

/** How a run is shown, where the standard tables and charts will not do. */
export interface Presentation {
  tables?(run: Run): Grid[];
  charts?(run: Run): Block[];
}

/** A suite that is a config for the runner. */
export interface Benchmark<Schema extends z.ZodObject = z.ZodObject>
  extends SuiteCommand<Schema>,
    Presentation {
  config(cases: readonly string[], options: z.output<Schema>): ConfigInput;
}

export const textList = z.string().transform((text) => text.split(","));

/** An option that takes some of these names, and by default all. */
export function listOf<Name extends string>(names: readonly Name[]): z.ZodType<Name[]> {
  return z
    .string()
    .transform((text): unknown[] => text.split(","))
    .pipe(z.array(z.enum(names)))
    .default([...names])
    .describe(`any of ${names.join(",")} (default: all)`);
}

/** The options of every run, beside a benchmark's own. */
export const runOptions = z.strictObject({
  replications: count.optional().describe("the most replications of any data"),
  threads: count
    .default(availableParallelism())
    .describe("how many fits run at once, each on one thread (default: all cores)"),
  only: textList.optional().describe("the labels of the estimators to run, such as a,b"),
  redis: z
    .union([z.string(), z.literal(true)])
    .optional()
    .describe("fit on the workers of this Redis (without a URL, that in CAUSAL_REDIS_URL)"),
});

type RunOptions = z.output<typeof runOptions>;

export function runBenchmark(
  benchmark: Benchmark,
  names: readonly string[],
  given: unknown,
  folder: string,
): Promise<Outcome> {
  const schema = runOptions.extend(benchmark.options.shape);
  const options = parseOptions(schema, given, `the ${benchmark.name} suite`);
  const config = parseConfig(benchmark.config(chooseCases(benchmark, names), options));
  return execute(benchmark, config, { ...(options as RunOptions), folder, base: process.cwd() });
}

export async function runConfigFile(
  path: string,
  given: unknown,
  folder: string,
): Promise<Outcome> {
  const options = parseOptions(runOptions, given, "the run");
  const base = dirname(resolve(path));
  const name = basename(path, ".json");
  return execute({ name }, await readConfig(path), { ...options, folder, base });
}

async function execute(
  { name, tables: ownTables, charts: ownCharts }: Presentation & { readonly name: string },
  config: Config,
  settings: RunOptions & { readonly folder: string; readonly base: string },
): Promise<Outcome> {
  const origin = begin(name);
  const run = await runConfig(config, { ...settings, log: process.stderr });
  // A table of finished rows is empty when all have failed, and the failures must still be shown.
  const tables = (ownTables ?? standardTables)(run).filter(({ rows }) => rows.length > 0);
  const sources = ownTables ? [] : citations(run);
  const markdown = toMarkdown(run, tables, sources);
  const write = (extension: string, content: string | object): Promise<string> =>
    writeResult(origin, settings.folder, extension, content);
  const paths = [
    await write("json", { ...origin, config, rows: run.rows, tables }),
    await write("csv", cellsCsv(run)),
    await write("md", `${markdown}\n`),
  ];
  const charts = (ownCharts ?? standardCharts)(run);
  paths.push(await write("html", toPage(run, origin, { tables, sources, charts })));
  return { markdown, paths, failed: run.rows.some(({ status }) => status === "failed") };
}
