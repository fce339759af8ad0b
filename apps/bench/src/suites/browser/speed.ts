import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { simulate } from "@causal/data";
import { z } from "zod";
import { buildCommand, SIMULATED_ROLES, timeCommand } from "../../command.js";
import { writeDataFile } from "../../data-file.js";
import { observed, withScratch } from "../../job.js";
import { medians } from "../../measure.js";
import { count, countList, type Suite } from "../../suite.js";
import { fixed, formatTable, ratio } from "../../tables.js";
import { type Run, runInStudio, type StudioRun } from "./studio-run.js";

const ROWS: Readonly<Record<string, number>> = { small: 2000, large: 50_000 };
const COLUMNS = 20;

const options = z.strictObject({
  rows: count.optional().describe("rows, instead of each case's own"),
  runs: count.default(3).describe("runs to take the median of (default: 3)"),
  threads: countList.default([2]).describe("thread counts to time (default: 2)"),
});

const TIMES = ["fitSeconds", "totalSeconds"] as const;

type Times = Pick<Run, (typeof TIMES)[number]>;

interface BrowserRow {
  readonly rows: number;
  readonly threads: number;
  readonly node: Times;
  readonly chromium: Times;
  readonly sameEffects: boolean;
  /** The longest of all the runs. */
  readonly stallMilliseconds: number;
}

async function runInNode(path: string, threads: number): Promise<Run> {
  const out = `${path}-results`;
  const method = ["--estimator", "causal-forest", "--threads", `${threads}`];
  const parameters = ["analyze", path, ...SIMULATED_ROLES, ...method, "--out", out];
  const { seconds: totalSeconds } = await timeCommand(parameters);
  const { timings } = JSON.parse(await readFile(join(out, "summary.json"), "utf8"));
  const effects = await readFile(join(out, "effects.csv"), "utf8");
  return { fitSeconds: timings.fitSeconds, totalSeconds, effects };
}

/** The two take turns, so that a drift in the machine's speed hits both. */
async function compare(
  path: string,
  threads: number,
  runs: number,
): Promise<Omit<BrowserRow, "rows">> {
  const inNode: Run[] = [];
  const inStudio: StudioRun[] = [];
  for (let run = 0; run < runs; run++) {
    inNode.push(await runInNode(path, threads));
    inStudio.push(await runInStudio(path, threads));
  }
  return {
    threads,
    node: medians(inNode, TIMES),
    chromium: medians(inStudio, TIMES),
    sameEffects: inStudio.every(({ effects }) => effects === inNode[0].effects),
    stallMilliseconds: Math.max(...inStudio.map((run) => run.stallMilliseconds)),
  };
}

export const browserSpeed: Suite<typeof options, BrowserRow> = {
  name: "browser-speed",
  description: "the causal forest in the studio beside Node, and the page's longest stall",
  cases: Object.keys(ROWS),
  options,
  async run(cases, settings, { folder, progress }) {
    await buildCommand();
    const results: BrowserRow[] = [];
    await withScratch(folder, async (scratch) => {
      for (const name of cases) {
        const { rows = ROWS[name] } = settings;
        const { table, roles } = simulate("smooth-step", { rows, columns: COLUMNS });
        const path = join(scratch, `${name}.csv`);
        await writeDataFile(path, observed(table, roles));
        for (const threads of settings.threads) {
          progress(`${name}, threads ${threads}`);
          results.push({ rows, ...(await compare(path, threads, settings.runs)) });
        }
      }
    });
    return results;
  },
  format: (rows) =>
    formatTable(rows, {
      "Rows × columns": (row) => `${fixed(row.rows, 0)} × ${COLUMNS}`,
      Threads: (row) => fixed(row.threads, 0),
      "Node fit, s": (row) => fixed(row.node.fitSeconds, 2),
      "Chromium fit, s": (row) => fixed(row.chromium.fitSeconds, 2),
      "Fit ratio": (row) => fixed(ratio(row.chromium.fitSeconds, row.node.fitSeconds), 2),
      "Node analysis, s": (row) => fixed(row.node.totalSeconds, 2),
      "Chromium analysis, s": (row) => fixed(row.chromium.totalSeconds, 2),
      "Same effects": (row) => (row.sameEffects ? "yes" : "no"),
      "Longest stall, ms": (row) => fixed(row.stallMilliseconds, 0),
    }),
};
