import { markdownTable } from "markdown-table";
import type { MonteCarlo } from "./scores.js";

/** Each column's heading, and how a row fills it. */
export type Columns<Row> = Readonly<Record<string, (row: Row) => string | undefined>>;

/** A table of plain text, for Markdown and HTML alike. */
export interface Grid {
  readonly title?: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** Leaves out the columns that no row fills, such as those of an absent side. */
export function tabulate<Row>(rows: readonly Row[], columns: Columns<Row>, title?: string): Grid {
  const filled = Object.entries(columns).filter(([, cell]) =>
    rows.some((row) => cell(row) !== undefined),
  );
  return {
    title,
    columns: filled.map(([heading]) => heading),
    rows: rows.map((row) => filled.map(([, cell]) => cell(row) ?? "")),
  };
}

export function formatGrid({ title, columns, rows }: Grid): string {
  const table = markdownTable([columns, ...rows].map((cells) => cells.map(escapeMarkdown)));
  return title === undefined ? table : `## ${escapeMarkdown(title)}\n\n${table}`;
}

export function formatTable<Row>(rows: readonly Row[], columns: Columns<Row>): string {
  return formatGrid(tabulate(rows, columns));
}

/** Keeps text within a line from becoming a cell border, a link, a tag or emphasis. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_~|<[&]/g, "\\$&");
}

type Figure = number | undefined;

export function fixed(value: Figure, digits: number): string | undefined {
  return value?.toLocaleString("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function percent(share: Figure): string | undefined {
  return share === undefined ? undefined : fixed(100 * share, 1);
}

export function megabytes(bytes: Figure): string | undefined {
  return bytes === undefined ? undefined : fixed(bytes / 1e6, 1);
}

export function ratio(above: Figure, below: Figure): Figure {
  return above === undefined || below === undefined ? undefined : above / below;
}

/** "1.02 ± 0.01", or the value alone where it has no error. */
export function plusMinus(value?: string, error?: string): string | undefined {
  return value && error ? `${value} ± ${error}` : value;
}

export function withError(figure: MonteCarlo | undefined, digits: number): string | undefined {
  return plusMinus(fixed(figure?.mean, digits), fixed(figure?.error, digits));
}

export function percentWithError(figure: MonteCarlo | undefined): string | undefined {
  return plusMinus(percent(figure?.mean), percent(figure?.error));
}
