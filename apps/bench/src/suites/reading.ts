import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { listOf } from "../benchmark.js";
import { buildCommand, SIMULATED_ROLES, timeCommand, weighNode } from "../command.js";
import { withScratch } from "../job.js";
import { pooled, timed } from "../measure.js";
import { COMMAND } from "../paths.js";
import { count, countList, type Suite } from "../suite.js";
import { fixed, formatTable, megabytes, ratio } from "../tables.js";
import { WRITERS } from "./reading-formats.js";
import { drawColumns, TABLES } from "./reading-tables.js";

const FORMATS = Object.keys(WRITERS);
/** So small a model leaves the time to reading and writing. */
const MODEL = "--set trees=8 --propensity randomized".split(" ");

const options = z.strictObject({
  cells: countList
    .default([200_000, 2_000_000])
    .describe("the tables' sizes; small has a hundredth (default: 200000,2000000)"),
  only: listOf(FORMATS).describe(`the formats (default: ${FORMATS})`),
  runs: count.default(1).describe("runs to take the median of (default: 1)"),
});

interface Measurement {
  readonly seconds?: number;
  /** The whole process's largest resident size. Only Linux reports it. */
  readonly peakBytes?: number;
}

interface ReadingRow {
  readonly table: string;
  readonly format: string;
  readonly rows: number;
  readonly columns: number;
  readonly fileBytes: number;
  readonly library: Measurement;
  /** All of `causal predict`, which reads in batches. */
  readonly command: Measurement;
  /** What the CSV library alone takes to split the same file into cells of text. */
  readonly parser?: Measurement;
}

/** Each program reads the file that is its argument, and is timed once its imports have run. */
const PROGRAMS = {
  table: {
    imports: `import { readTable } from "@causal/data"; import { openFile } from "@causal/data/node";`,
    work: "await readTable(openFile(process.argv[1]));",
  },
  parser: {
    imports: `import { createReadStream } from "node:fs"; import Papa from "papaparse";`,
    work: `await new Promise((complete, error) =>
      Papa.parse(createReadStream(process.argv[1], "utf8"), { chunk() {}, complete, error }));`,
  },
};

async function timeProgram(name: keyof typeof PROGRAMS, path: string): Promise<Measurement> {
  const { imports, work } = PROGRAMS[name];
  const script = `${imports} const start = performance.now(); ${work} console.log(performance.now() - start);`;
  const { stdout, peakBytes } = await weighNode(["--input-type=module", "--eval", script, path]);
  return { seconds: Number.parseFloat(stdout) / 1000, peakBytes };
}

async function timePredict(path: string, scratch: string): Promise<Measurement> {
  // Workers start only once a file proves long, which would look like memory that grows with it.
  const flags = ["--threads", "1", "--out", join(scratch, "scores.csv")];
  const [{ peakBytes }, seconds] = await timed(() =>
    weighNode([COMMAND, "predict", join(scratch, "model.causal"), path, ...flags]),
  );
  return { seconds, peakBytes };
}

async function measureTable(
  table: string,
  cells: number,
  { only, runs }: z.output<typeof options>,
  scratch: string,
): Promise<ReadingRow[]> {
  const columns = drawColumns(TABLES[table](cells));
  const path = join(scratch, "table");
  await writeFile(path, await WRITERS.csv(columns));
  await timeCommand(["fit", path, ...SIMULATED_ROLES, ...MODEL, "--out", scratch]);

  async function repeat(measure: () => Promise<Measurement>): Promise<Measurement> {
    const all: Measurement[] = [];
    while (all.length < runs) all.push(await measure());
    return {
      seconds: pooled(all, (run) => run.seconds),
      peakBytes: pooled(all, (run) => run.peakBytes),
    };
  }
  const rows: ReadingRow[] = [];
  for (const format of only) {
    await writeFile(path, await WRITERS[format](columns));
    rows.push({
      table,
      format,
      rows: columns.outcome.length,
      columns: Object.keys(columns).length,
      fileBytes: (await stat(path)).size,
      library: await repeat(() => timeProgram("table", path)),
      command: await repeat(() => timePredict(path, scratch)),
      parser: format === "csv" ? await repeat(() => timeProgram("parser", path)) : undefined,
    });
  }
  return rows;
}

export const reading: Suite<typeof options, ReadingRow> = {
  name: "reading",
  description: "the time and memory of reading each file format, from code and by causal predict",
  cases: Object.keys(TABLES),
  options,
  async run(cases, settings, { folder, progress }) {
    await buildCommand();
    const rows: ReadingRow[] = [];
    for (const table of cases) {
      for (const cells of settings.cells) {
        progress(`Measuring ${table}, at ${fixed(cells, 0)} cells`);
        rows.push(
          ...(await withScratch(folder, (scratch) =>
            measureTable(table, cells, settings, scratch),
          )),
        );
      }
    }
    return rows;
  },
  format: (rows) =>
    formatTable(rows, {
      Table: (row) => row.table,
      "Rows × columns": (row) => `${fixed(row.rows, 0)} × ${fixed(row.columns, 0)}`,
      Format: (row) => row.format,
      "File MB": (row) => megabytes(row.fileBytes),
      Seconds: (row) => fixed(row.library.seconds, 2),
      "MB/s": (row) => megabytes(ratio(row.fileBytes, row.library.seconds)),
      "Bare parser's seconds": (row) => fixed(row.parser?.seconds, 2),
      "Peak MB": (row) => megabytes(row.library.peakBytes),
      "Command's seconds": (row) => fixed(row.command.seconds, 2),
      "Command's peak MB": (row) => megabytes(row.command.peakBytes),
    }),
};
