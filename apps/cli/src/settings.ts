import { json as readJson } from "node:stream/consumers";
import { CausalError, parseOptions, quote, type Roles } from "@causal/core";
import { openFile } from "@causal/data/node";
import type { AverageOptions, FileOptions } from "@causal/toolkit";
import type { Command } from "commander";
import { z } from "zod";
import { numberOrText, type RedisFlag } from "./flags.js";

type Options = Readonly<Record<string, unknown>>;

/** What a fit is asked to do. The values are checked by the library call that receives them. */
export interface Settings extends Roles, Omit<FileOptions, "name" | "signal"> {
  readonly estimator?: string;
  /** The estimator's. */
  readonly options?: Options;
  readonly averages?: AverageOptions;
  readonly seed?: number;
  readonly threads?: number;
  readonly memory?: number;
}

export interface StudyFlags extends Partial<Settings> {
  readonly config?: string;
  readonly set?: readonly string[];
  readonly plugin?: readonly string[];
  readonly redis?: RedisFlag;
  readonly out?: string;
  readonly json?: boolean;
}

const PASSED_ON = [
  ...["treatment", "outcome", "covariates", "exclude", "categorical", "control", "dose"],
  ...["cluster", "weights", "instrument", "propensity", "id", "dropIncomplete"],
  ...["seed", "threads", "memory", "sheet", "decimal", "dateOrder", "delimiter", "encoding"],
];

/** It names no plugin, Redis or output: a file of settings neither runs code nor writes anywhere. */
function configSchema(ownKeys: readonly string[]): z.ZodType<object> {
  return z.strictObject({
    ...Object.fromEntries([...PASSED_ON, ...ownKeys].map((key) => [key, z.unknown().optional()])),
    estimator: z.string().optional(),
    options: z.record(z.string(), z.unknown()).optional(),
    averages: z.record(z.string(), z.unknown()).optional(),
  });
}

/** The --config file, overridden by the flags. `ownKeys` are the settings of this command alone. */
export async function readSettings<Own extends object>(
  { config, set = [], plugin, redis, out, json, ...flags }: StudyFlags,
  command: Command,
  ownKeys: readonly (keyof Own & string)[] = [],
): Promise<Settings & Own> {
  const settings = { ...(config === undefined ? {} : await readConfig(config, ownKeys)), ...flags };
  for (const role of ["treatment", "outcome"] as const) {
    if (settings[role] !== undefined) continue;
    throw new CausalError(
      "invalid-roles",
      `Name the ${role}'s column with \`${role}\`. For all the roles, see causal ${command.name()} --help.`,
    );
  }
  // A learner is named before its options are set, in whatever order they were typed.
  const depth = (assignment: string): number => assignment.split("=")[0].split(".").length;
  const ordered = set.toSorted((a, b) => depth(a) - depth(b));
  // Keys under "averages" are for the average effects, and all others for the estimator.
  const start = { averages: settings.averages, ...settings.options };
  const { averages, ...options } = ordered.reduce<Options>(applyAssignment, start);
  return { ...settings, options, averages } as Settings & Own;
}

async function readConfig(path: string, ownKeys: readonly string[]): Promise<Partial<Settings>> {
  const content = await readJson(openFile(path) as AsyncIterable<Uint8Array>).catch((cause) => {
    if (!(cause instanceof SyntaxError)) throw cause;
    throw new CausalError(
      "invalid-option",
      `The \`config\` ${quote(path)} is not JSON: ${cause.message.replace(/\s+/g, " ")}. Write it like {"options": {"trees": 500}}.`,
    );
  });
  return parseOptions(configSchema(ownKeys), content, `the config ${quote(path)}`);
}

/** Applies one key=value. A key with dots reaches into nested options. */
function applyAssignment(options: Options, assignment: string): Options {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
  if (key !== undefined) return assign(options, key.trim().split("."), parseValue(value));
  throw new CausalError(
    "invalid-option",
    `\`set\` takes key=value, such as trees=500, but was given ${quote(assignment)}.`,
  );
}

function assign(target: unknown, [key, ...rest]: readonly string[], value: unknown): Options {
  // A learner's name is short for a spec with that name.
  const base: Options = typeof target === "string" ? { name: target } : { ...(target as object) };
  return { ...base, [key]: rest.length === 0 ? value : assign(base[key], rest, value) };
}

/** JSON where it is JSON, a number such as .5 that JSON does not allow, and otherwise text. */
function parseValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return numberOrText(text);
  }
}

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
