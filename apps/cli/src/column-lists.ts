import type { Roles } from "@causal/core";

/** Splits a list of columns at its commas, except where the whole is a column's own name. */
export function splitList(list: unknown, names: readonly string[]): string[] | undefined {
  const split = (item: unknown): unknown =>
    typeof item !== "string" || names.includes(item)
      ? item
      : item.split(",").flatMap((name) => name.trim() || []);
  return list === undefined ? undefined : ([list].flat().flatMap(split) as string[]);
}

export function splitLists(roles: Roles, names: readonly string[]): Roles {
  const covariates = splitList(roles.covariates, names);
  return {
    ...roles,
    covariates: covariates?.join() === "all" ? "all" : covariates,
    exclude: splitList(roles.exclude, names),
    categorical: splitList(roles.categorical, names),
  };
}
