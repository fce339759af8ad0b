import { mixedProblems } from "@causal/data";
import { geometricMean, mean } from "simple-statistics";
import { z } from "zod";
import { groupRows } from "../output/summary.js";
import type { DataEntry } from "../runner/config.js";
import { type Row, scoresOf } from "../runner/results.js";
import { monteCarlo } from "../scores.js";
import { count } from "../suite.js";
import { type Columns, fixed, type Grid, plusMinus, tabulate } from "../tables.js";

export const TEST_ROWS = 1000;
export const IHDP_REPLICATIONS = { development: 10, reporting: 40 };
const PROBLEMS = [...mixedProblems.development, ...mixedProblems.reporting];

/** What may be looked at while a method is being chosen, and what only afterwards. */
export const stage = z.enum(["development", "reporting"]);

type Stage = z.output<typeof stage>;

export const mixedOptions = {
  rows: count.default(1000).describe("training rows of each mixed problem (default: 1000)"),
  problems: count
    .default(24)
    .describe("mixed problems, up to 48; 24 have every kind (default: 24)"),
};

export function firstReplication(own: Stage): number {
  return own === "development" ? 1 : 11;
}

export function mixedData(size: { stage: Stage; rows: number; problems: number }): DataEntry {
  const design = mixedProblems[size.stage].slice(0, size.problems).map(({ name }) => name);
  return { design, rows: size.rows, testRows: TEST_ROWS, replications: 1 };
}

function shapeOf({ data }: Row): string {
  return PROBLEMS.find(({ name }) => name === data.design)?.shape as string;
}

function rowsOf(group: readonly Row[], label: string): Row[] {
  return group.filter(({ estimator }) => estimator.label === label);
}

/** One for each problem, if all of them are done. */
function errorsOf(own: readonly Row[]): number[] | undefined {
  const isDone = own.length > 0 && own.every(({ status }) => status === "done");
  return isDone ? own.map((row) => mean(scoresOf(row, "pehe"))) : undefined;
}

function pooled(own: readonly Row[]): string | undefined {
  const errors = errorsOf(own);
  if (errors) return fixed(geometricMean(errors), 3);
  if (own[0].status === "skipped") return "skipped";
  return `failed (${own.filter(({ status }) => status !== "done").length} of ${own.length})`;
}

function pooledRatio(group: readonly Row[], label: string, other: string): string | undefined {
  const [above, below] = [label, other].map((own) => errorsOf(rowsOf(group, own)));
  return above && below && geometricRatio(above, below);
}

/** Of errors on the same problems. Its own error takes them as a sample of their family. */
export function geometricRatio(
  above: readonly number[],
  below: readonly number[],
): string | undefined {
  const logs = monteCarlo(above.map((error, problem) => Math.log(error / below[problem])));
  const ratio = Math.exp(logs.mean);
  return plusMinus(fixed(ratio, 3), fixed(logs.error && ratio * logs.error, 3));
}

/**
 * The problems' scales differ, so their errors are pooled by the geometric mean. A `subject` is
 * also divided by each other estimator.
 */
export function mixedTable(rows: readonly Row[], subject?: string): Grid {
  const labels = [...new Set(rows.map(({ estimator }) => estimator.label))];
  const groups: [string, readonly Row[]][] = [...groupRows(rows, shapeOf), ["all", rows]];
  const columns: Record<string, Columns<(typeof groups)[number]>[string]> = {
    "Shape of the effect": ([shape]) => shape,
    Problems: ([, group]) => fixed(group.length / labels.length, 0),
  };
  for (const label of labels) columns[label] = ([, group]) => pooled(rowsOf(group, label));
  for (const label of labels) {
    if (subject === undefined || label === subject) continue;
    columns[`${subject} ÷ ${label}`] = ([, group]) => pooledRatio(group, subject, label);
  }
  return tabulate(groups, columns, "Mixed problems: geometric mean of PEHE");
}
