// The effect within the levels or ranges of single columns.

import type { ColumnGroups } from "../findings.js";
import type { Block } from "../markup.js";
import type { Section } from "../page.js";
import { SIGNIFICANCE, writePValue } from "../wording.js";
import { effectChart, groupRow, type Row, underHeading } from "./charts.js";
import { leading, MOST } from "./limits.js";
import { named } from "./prose.js";
import { type Contrast, eachContrast, type View } from "./view.js";

/** Columns share a chart, and so an axis, as far as a printed page can hold them. */
const COLUMNS_IN_CHART = 3;

export function groupSection(view: View): Section | undefined {
  const topic = {
    title: "Effects by group",
    suspect: "differences between these groups",
    guide:
      "Each dot is the average effect within one group, with its 95% interval. Compare groups with each other and with the average, not with zero. A column's p-value tests whether its groups differ, and allows for the search if the data picked the column. A difference may come from anything else that sets the groups apart.",
  };
  return eachContrast(view, topic, (contrast) => {
    if (!contrast.groups?.length) return undefined;
    const { shown, caption } = leading(contrast.groups, MOST.groupColumns);
    const charts: (Block | string)[] = [];
    for (let first = 0; first < shown.length; first += COLUMNS_IN_CHART) {
      const columns = shown.slice(first, first + COLUMNS_IN_CHART);
      const rows = columns.flatMap((column) => columnRows(view, column));
      charts.push(effectChart(view, contrast, { rows }));
    }
    return {
      finding: describeColumns(shown, contrast),
      blocks: caption ? [...charts, caption] : charts,
    };
  });
}

function describeColumns(columns: readonly ColumnGroups[], { varies }: Contrast): string {
  const names = columns
    .filter(({ pValue = 1 }) => pValue < SIGNIFICANCE)
    .map(({ column }) => named(column));
  if (names.length === 0) return "The groups of these columns were not shown to differ.";
  const list = new Intl.ListFormat("en-GB").format(names);
  return `The effect ${varies ? "differs" : "may differ"} between the groups of ${list}.`;
}

function columnRows(view: View, { column, groups, pValue }: ColumnGroups): Row[] {
  const rows = groups.map((group) => groupRow(view, group));
  return underHeading(column, rows, pValue === undefined ? undefined : writePValue(pValue));
}
