// What --set does.
import { CausalError, quote } from "@causal/core";
import { numberOrText } from "./flags.js";

export type Options = Readonly<Record<string, unknown>>;

/** A learner is named before its options are set, in whatever order they were typed. */
export function applyAssignments(options: Options, assignments: readonly string[]): Options {
  const depth = (assignment: string): number => assignment.split("=")[0].split(".").length;
  return assignments.toSorted((a, b) => depth(a) - depth(b)).reduce(applyAssignment, options);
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
