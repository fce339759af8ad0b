import {
  type Configured,
  type Definition,
  type SearchDimension,
  type Spec,
  specSchema,
} from "@causal/core";
import { z } from "zod";

export type Range = Extract<SearchDimension, { min: number }>;

/** Core's `SearchDimension` for an option of this type. Where a learner goes, so may a space. */
export type Dimension<Value = unknown> =
  | { readonly choices: readonly (Value | (Configured extends Value ? Space : never))[] }
  | (number extends Value ? Range : never);

export interface SpaceSettings<Options = Record<string, unknown>> {
  /** Options with one value. */
  readonly options?: Partial<Options>;
  /** Options to try several values of. By default, the definition's own `searchSpace`. */
  readonly vary?: { readonly [Option in keyof Options]?: Dimension<Options[Option]> };
}

/** The settings of one estimator or learner that a search may try. With a name, it is JSON. */
export interface Space extends SpaceSettings {
  readonly space: string | { readonly spec: string; readonly definitions: readonly Definition[] };
}

/** A space whose option names and values the compiler checks, and which brings its code along. */
export function space<Schema extends z.ZodType>(
  { definition }: { readonly definition: Definition & { readonly options: Schema } },
  settings: SpaceSettings<z.input<Schema>> = {},
): Space {
  // Where options are parsed, this shape gives up its definitions and is replaced by its `spec`.
  const named = { spec: definition.name, definitions: [definition] };
  return { space: named, ...(settings as SpaceSettings) };
}

const rangeSchema = z
  .strictObject({
    min: z.number(),
    max: z.number(),
    log: z.boolean().optional(),
    integer: z.boolean().optional(),
  })
  .refine(({ min, max }) => min <= max, "`min` must not be above `max`")
  .refine(({ min, log }) => !log || min > 0, "a `log` range must have `min` above 0")
  .refine(
    ({ min, max, integer }) => !integer || [min, max].every(Number.isInteger),
    "an `integer` range must have whole numbers for `min` and `max`",
  );

const dimensionSchema = z.union(
  [z.strictObject({ choices: z.array(z.unknown()).min(1) }), rangeSchema],
  "expected { choices: [...] } with at least one value, or { min, max, log, integer }",
);

export const spaceSchema = z.strictObject({
  space: z.string(),
  options: z.record(z.string(), z.unknown()).optional(),
  vary: z.record(z.string(), dimensionSchema).optional(),
});

export type CandidateInput = string | Spec | Configured | Space;

/** A spec stands for itself. A space is checked when it is read, which can name the fault better. */
export type CandidateEntry = Spec | NamedSpace;

export type NamedSpace = SpaceSettings & { readonly space: string };

export const candidatesSchema: z.ZodType<readonly CandidateEntry[], readonly CandidateInput[]> = z
  .array(
    z.union(
      [specSchema, z.looseObject({ space: z.string() })],
      "expected an estimator, its name, { name, options }, or { space, options, vary }",
    ),
    'expected a list, such as ["causal-forest", {"space": "knn-matching"}]',
  )
  .min(1, "expected at least one candidate");
