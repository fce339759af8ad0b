import {
  type CategoricalColumn,
  defineStudy,
  getColumn,
  type ResolvedRoles,
  type Roles,
  resolveRoles,
  roleColumns,
  type Study,
  type Table,
  type Warning,
} from "@causal/core";
import {
  type ByteSource,
  type ColumnType,
  matchLevel,
  type ReadOptions,
  readTable,
} from "@causal/data";

/** How to read a file. Which columns, and as what, follows from the roles or the model. */
export type FileOptions = Omit<ReadOptions, "columns" | "types" | "onWarning">;

/** A column of row identifiers, as they were written. */
export interface Identifiers {
  readonly name: string;
  readonly column: CategoricalColumn;
}

export interface FileStudy {
  /** Its warnings include the reader's. */
  readonly study: Study;
  /** For every row of the file, dropped ones included. */
  readonly ids?: Identifiers;
}

/** Reads only the columns that have a role, and refuses wrong roles as soon as it has the header. */
export async function readStudy(
  source: ByteSource,
  given: Roles | ((names: string[]) => Roles),
  options?: FileOptions,
): Promise<FileStudy> {
  let resolved: ResolvedRoles | undefined;
  const resolve = (names: string[]): ResolvedRoles =>
    (resolved ??= resolveRoles(names, typeof given === "function" ? given(names) : given));
  const warnings: Warning[] = [];
  const table = await readTable(source, {
    ...options,
    columns: (names) => roleColumns(resolve(names)),
    types: (names) => roleTypes(resolve(names)),
    onWarning: (warning) => warnings.push(warning),
  });

  const roles = resolved as ResolvedRoles;
  const categorical = roles.categorical?.filter((name) => table.columns.has(name));
  const control = controlLevel(table, roles);
  const study = defineStudy(table, { ...roles, categorical, control }, options);
  const { id } = roles;
  return {
    study: { ...study, warnings: [...warnings, ...study.warnings] },
    ids: id ? { name: id, column: getColumn(table, id) as CategoricalColumn } : undefined,
  };
}

/** The control arm is read as the cells were, so that 10%, 0.1 and 0,1 all name one arm. */
function controlLevel(table: Table, { treatment, control }: ResolvedRoles): Roles["control"] {
  const column = getColumn(table, treatment);
  if (control === undefined || column.kind === "numeric") return control;
  return matchLevel(column.levels, String(control)) ?? control;
}

/** Labels may mix numbers with words, which in any other column is refused as a slip. */
function roleTypes(roles: ResolvedRoles): Record<string, ColumnType> {
  const { treatment, covariates, categorical = [], control, cluster, id } = roles;
  const labels = categorical.filter((name) => name === treatment || covariates.includes(name));
  if (control !== undefined) labels.push(treatment);
  if (cluster !== undefined && !covariates.includes(cluster)) labels.push(cluster);
  const types = new Map<string, ColumnType>(labels.map((name) => [name, "categorical"]));
  if (id !== undefined) types.set(id, "text");
  return Object.fromEntries(types);
}
