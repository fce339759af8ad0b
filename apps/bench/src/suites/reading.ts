import { stat } from "node:fs/promises";
import { join } from "node:path";
import { roleColumns, type Table, toTable } from "@causal/core";
import { simulate } from "@causal/data";
import { z } from "zod";
import { buildCommand, SIMULATED_ROLES, timeCommand, weighNode } from "../command.js";
import { writeDataFile } from "../data-file.js";
import { withScratch } from "../job.js";
import { pooled } from "../measure.js";
import { COMMAND } from "../paths.js";
import { count, type Suite } from "../suite.js";
import { fixed, formatTable, megabytes, percent, ratio } from "../tables.js";
import { columnsOf, WRITERS } from "./reading-formats.js";

const COLUMNS = 20;
/** The smaller prediction file, and the workbook, have this share of the rows. */
const SMALLER = 0.1;
const MODEL = { rows: 2000, trees: 50 };

const options = z.strictObject({
  rows: count.default(1_000_000).describe("rows of 20 numbers (default: 1000000)"),
  digits: count.default(6).describe("significant digits of each number (default: 6)"),
  runs: count.default(3).describe("runs to take the median of (default: 3)"),
});

type Options = z.output<typeof options>;

interface Measurement {
  readonly seconds?: number;
  /** The whole process's largest resident size. Only Linux reports it. */
  readonly peakBytes?: number;
}

interface ReadingRow extends Measurement {
  readonly name: string;
  readonly rows: number;
  readonly fileBytes: number;
  /** What the CSV library alone takes to split the same file into cells of text. */
  readonly parserSeconds?: number;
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
      Papa.parse(createReadStream(process.argv[1], "utf8"), { delimiter: ",", chunk() {}, complete, error }));`,
  },
};

async function timeProgram(name: keyof typeof PROGRAMS, path: string): Promise<Measurement> {
  const { imports, work } = PROGRAMS[name];
  const script = `${imports} const start = performance.now(); ${work} console.log(performance.now() - start);`;
  const { stdout, peakBytes } = await weighNode(["--input-type=module", "--eval", script, path]);
  return { seconds: Number.parseFloat(stdout) / 1000, peakBytes };
}

/** A treatment, an outcome and the covariates. */
function sample(rows: number, digits: number): Table {
  const { table: all, roles } = simulate("smooth-step", {
    rows: Math.ceil(rows),
    columns: COLUMNS - 2,
  });
  const table = toTable(all, roleColumns(roles));
  for (const [, values] of columnsOf(table)) {
    values.set(values.map((value) => Number(value.toPrecision(digits))));
  }
  return table;
}

async function measureFormat(
  name: string,
  { rows, digits, runs }: Options,
  scratch: string,
): Promise<ReadingRow[]> {
  const path = join(scratch, name);
  const table = sample(name === "xlsx" ? SMALLER * rows : rows, digits);
  await WRITERS[name](path, table);
  const ours: Measurement[] = [];
  const parser: Measurement[] = [];
  for (let run = 0; run < runs; run++) {
    ours.push(await timeProgram("table", path));
    if (name === "csv") parser.push(await timeProgram("parser", path));
  }
  return [
    {
      name,
      rows: table.rowCount,
      fileBytes: (await stat(path)).size,
      seconds: pooled(ours, (run) => run.seconds),
      peakBytes: pooled(ours, (run) => run.peakBytes),
      parserSeconds: pooled(parser, (run) => run.seconds),
    },
  ];
}

async function measurePredict({ rows, digits }: Options, scratch: string): Promise<ReadingRow[]> {
  const [path, model, out] = ["rows.csv", "model.causal", "out.csv"].map((name) =>
    join(scratch, name),
  );
  await writeDataFile(path, sample(MODEL.rows, digits));
  await buildCommand();
  await timeCommand([
    "fit",
    path,
    ...SIMULATED_ROLES,
    "--set",
    `trees=${MODEL.trees}`,
    "--out",
    scratch,
  ]);
  // Workers start only once a file proves long, which would look like memory that grows with it.
  const flags = ["--threads", "1", "--out", out];
  const results: ReadingRow[] = [];
  for (const size of [Math.ceil(SMALLER * rows), rows]) {
    await writeDataFile(path, sample(size, digits));
    const { peakBytes } = await weighNode([COMMAND, "predict", model, path, ...flags]);
    results.push({ name: "predict", rows: size, fileBytes: (await stat(path)).size, peakBytes });
  }
  return results;
}

export const reading: Suite<typeof options, ReadingRow> = {
  name: "reading",
  description: "the speed and memory of reading each file format, and the memory of causal predict",
  cases: [...Object.keys(WRITERS), "predict"],
  options,
  async run(cases, settings, { folder, progress }) {
    const rows: ReadingRow[] = [];
    for (const name of cases) {
      progress(`Measuring ${name}`);
      const measured = await withScratch(folder, (scratch) =>
        name === "predict"
          ? measurePredict(settings, scratch)
          : measureFormat(name, settings, scratch),
      );
      rows.push(...measured);
    }
    return rows;
  },
  format: (rows) =>
    formatTable(rows, {
      Case: (row) => row.name,
      "Rows × columns": (row) => `${fixed(row.rows, 0)} × ${COLUMNS}`,
      "File MB": (row) => megabytes(row.fileBytes),
      Seconds: (row) => fixed(row.seconds, 2),
      "MB/s": (row) => megabytes(ratio(row.fileBytes, row.seconds)),
      "Bare parser MB/s": (row) => megabytes(ratio(row.fileBytes, row.parserSeconds)),
      "% of parser": (row) => percent(ratio(row.parserSeconds, row.seconds)),
      "Peak MB": (row) => megabytes(row.peakBytes),
      "Peak ÷ numbers": (row) =>
        row.name === "predict" ? undefined : fixed(ratio(row.peakBytes, 8 * COLUMNS * row.rows), 2),
    }),
};
