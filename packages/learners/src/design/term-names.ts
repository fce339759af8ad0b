import type { Features } from "@causal/core";
import type { Design } from "./design.js";

/**
 * A name per term, such as "age", "age is missing", "region = north" or "region = (rare levels)".
 * A level without a label is numbered: "region = #2".
 */
export function termNames({ terms }: Design, features: Features): string[] {
  return terms.map(({ feature, kind, levelValues }) => {
    const { name, levels } = features.columns[feature];
    if (kind === "missing") return `${name} is missing`;
    if (!levelValues) return name;
    const level = levelValues.indexOf(1);
    if (level !== levelValues.lastIndexOf(1)) return `${name} = (rare levels)`;
    return `${name} = ${levels?.[level] ?? `#${level + 1}`}`;
  });
}
