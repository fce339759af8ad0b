import { specSchema } from "@causal/core";
import { z } from "zod";

export const treeCount: z.ZodNumber = z.int().min(1).max(5000);

/** How a forest's trees grow: a node at depth d splits with probability base × (1 + d)^−power. */
export const base: z.ZodNumber = z.number().gt(0).lt(1);
export const power: z.ZodNumber = z.number().min(0).max(10);
export const scale: z.ZodNumber = z.number().min(1e-3).max(100);

const sweeps = z.int().min(0).max(1e7);
const draws = z.int().min(4).max(100_000);

export const chainOptions = {
  chains: z.int().min(1).max(256).default(4).describe("Independent chains."),
  warmStart: sweeps
    .default(0)
    .describe("Sweeps that grow each tree from its root, before the burn-in."),
  burnIn: sweeps.default(500).describe("Sweeps of each chain before any is kept."),
  draws: draws.optional().describe("Draws kept from each chain. If given, sampling stops there."),
  thinning: z
    .int()
    .min(1)
    .max(10_000)
    .optional()
    .describe("Sweeps per kept draw: 2, or with `draws` 1."),
  minLeaf: z.int().min(1).default(1).describe("Fewest rows in a leaf."),
};

export const effectOptions = {
  ...chainOptions,
  maxSweeps: sweeps
    .default(5000)
    .describe("Sweeps of each chain at which it stops, converged or not."),
  precision: z
    .string()
    .optional()
    .describe(
      "A covariate to which each row's noise variance is inversely proportional. No tree splits on it.",
    ),
  propensityLearner: specSchema
    .nullable()
    .prefault("boosting")
    .describe("Learner for the propensity, which becomes a covariate. null leaves it out."),
};

export const bartOptions = {
  trees: treeCount.default(200).describe("Trees."),
  base: base.default(0.95).describe("Prior probability that a root splits."),
  power: power.default(2).describe("How fast that probability falls with depth."),
  scale: scale
    .default(1)
    .describe("Prior median of the fit's spread, in the outcome's standard deviations."),
};

export type ChainOptions = z.output<z.ZodObject<typeof chainOptions>>;
export type EffectOptions = z.output<z.ZodObject<typeof effectOptions>>;
export type BartOptions = z.output<z.ZodObject<typeof bartOptions>>;

const USUAL_DRAWS = 250;

export function keptDraws({ draws, thinning }: ChainOptions): { draws: number; thinning: number } {
  return { draws: draws ?? USUAL_DRAWS, thinning: thinning ?? (draws ? 1 : 2) };
}
