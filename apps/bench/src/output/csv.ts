import { formatCsvRows } from "@causal/data";
import { type Cell, hasFailed, type Row, type Run } from "../runner/results.js";

/** A line for each cell, and one for each skipped row. */
export function cellsCsv({ config: { metrics }, rows }: Run): string {
  const line = (row: Row, cell?: Cell): (string | number | null)[] => [
    row.data.label,
    row.estimator.label,
    cell?.replication ?? null,
    cell ? cellStatus(cell) : row.status,
    ...metrics.map((name) => cell?.scores?.[name] ?? null),
    cell?.seconds ?? null,
    cell?.error ?? row.reason ?? null,
  ];
  return formatCsvRows([
    ["data", "estimator", "replication", "status", ...metrics, "seconds", "message"],
    ...rows.flatMap((row) =>
      row.status === "skipped" ? [line(row)] : row.cells.map((cell) => line(row, cell)),
    ),
  ]);
}

function cellStatus(cell: Cell): Row["status"] {
  if (cell.refused) return "refused";
  return hasFailed(cell) ? "failed" : "done";
}
