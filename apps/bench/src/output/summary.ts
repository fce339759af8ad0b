import { formatNumber } from "@causal/report";
import { METRICS, type MetricName } from "../runner/metrics.js";
import { type Row, type Run, type Statistic, statusText } from "../runner/results.js";
import { type Columns, fixed, type Grid, tabulate, withError } from "../tables.js";
import { type Published, publishedFor } from "./published.js";

/** A line of a table is measured or published. */
interface Line {
  readonly row?: Row;
  readonly published?: Published;
}

/** The rows that share a key, in order of first appearance. */
export function groupRows<Item>(
  rows: readonly Item[],
  keyOf: (row: Item) => string,
): Map<string, Item[]> {
  const groups = new Map(rows.map((row): [string, Item[]] => [keyOf(row), []]));
  for (const row of rows) groups.get(keyOf(row))?.push(row);
  return groups;
}

/** A table for each data set, with the published figures below ours, and one for the simulations. */
export function standardTables(run: Run): Grid[] {
  const groups = groupRows(run.rows, ({ data }) => (data.dataset ? data.label : "Simulations"));
  return [...groups].map(([title, rows]) => {
    const lines: Line[] = [
      ...rows.map((row) => ({ row })),
      ...publishedFor(rows[0].data.dataset, run).map((published) => ({ published })),
    ];
    const columns: Columns<Line> = {
      Data: ({ row }) => (row?.data.dataset ? undefined : row?.data.label),
      Estimator: ({ row, published }) => row?.estimator.label ?? published?.method,
      Replications: ({ row }) => row && (statusText(row) ?? fixed(row.cells.length, 0)),
      ...Object.assign({}, ...run.config.metrics.map(metricColumns)),
      "Squared bias": ({ row }) => row?.biasVariance && formatNumber(row.biasVariance.squaredBias),
      Variance: ({ row }) => row?.biasVariance && formatNumber(row.biasVariance.variance),
      Seconds: ({ row }) => fixed(row?.seconds, 2),
      Published: ({ published }) => published?.source,
    };
    return tabulate(lines, columns, title);
  });
}

function metricColumns(name: MetricName): Columns<Line> {
  const { heading } = METRICS[name];
  const figure = (
    row: Row | undefined,
    show: (statistic: Statistic) => string | undefined,
  ): string | undefined => row?.statistics[name] && show(row.statistics[name]);
  return {
    [heading]: ({ row, published }) =>
      figure(row, meanAndError) ?? published?.figures[name]?.toString(),
    [`${heading} median`]: ({ row }) => figure(row, (one) => fixed(one.median, decimals(one))),
  };
}

export function meanAndError(statistic: Statistic): string {
  return withError(statistic, decimals(statistic)) as string;
}

/** Three, or as many more as give a small mean two significant digits. */
function decimals({ mean }: Statistic): number {
  return mean === 0 ? 3 : Math.min(12, Math.max(3, 1 - Math.floor(Math.log10(Math.abs(mean)))));
}
