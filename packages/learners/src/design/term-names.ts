import type { Encoding, Features } from "@causal/core";
import type { Design } from "./design.js";

/**
 * A name per term, such as "age", "age is missing", "region = north" or "region = (rare levels)".
 * Features do not carry their labels, so without the encoding a level is numbered: "region = #2".
 */
export function termNames({ terms }: Design, features: Features, encoding?: Encoding): string[] {
  return terms.map(({ feature, kind, levelValues }) => {
    const { name } = features.columns[feature];
    if (kind === "missing") return `${name} is missing`;
    if (!levelValues) return name;
    const level = levelValues.indexOf(1);
    if (level !== levelValues.lastIndexOf(1)) return `${name} = (rare levels)`;
    const labels = encoding?.find((covariate) => covariate.name === name)?.levels;
    return `${name} = ${labels?.[level] ?? `#${level + 1}`}`;
  });
}
