import {
  type ContrastEffects,
  type Definition,
  type Features,
  predictSubModel,
  readPropensities,
  type SubModel,
} from "@causal/core";
import { applyBinning, type BinMatrix } from "@causal/trees/engine";
import type { Posterior } from "./posterior/posterior.js";
import { type Answer, answer, type Quantity } from "./posterior/summarise.js";

/** The state of a Bayesian estimator. */
export interface EffectModel {
  /** Its features are the covariates, then any propensities, and then the arm if that is one. */
  readonly posterior: Posterior;
  /** Present only where a kept tree can split on the propensity. */
  readonly propensity?: {
    readonly models: readonly SubModel[];
    /** True if each learned one contrast's known propensity, and not the treatment. */
    readonly known: boolean;
  };
}

export const USUAL_LEVEL = 0.95;

export function againstControl({ armCount }: Posterior): Quantity[] {
  return Array.from({ length: armCount - 1 }, (_, contrast) => ({ arm: contrast + 1, versus: 0 }));
}

export function withColumns(
  features: Features,
  added: readonly Float64Array[],
  levelCount: number = 0,
): Features {
  const columns = added.map((values) => ({ name: "", values, levelCount }));
  return { rowCount: features.rowCount, columns: [...features.columns, ...columns] };
}

/** The bins of new rows. The columns that no kept tree reads are left missing. */
export function binRows(
  { posterior, propensity }: EffectModel,
  features: Features,
  definitions: readonly Definition[],
): BinMatrix {
  const outputs =
    propensity?.models.map((model) => predictSubModel(model, features, definitions)) ?? [];
  const chances =
    propensity && !propensity.known ? readPropensities(outputs, posterior.armCount - 1) : outputs;
  const missing = new Float64Array(features.rowCount).fill(Number.NaN);
  const length = posterior.binning.length - features.columns.length;
  const added = Array.from({ length }, (_, index) => chances[index] ?? missing);
  return applyBinning(posterior.binning, withColumns(features, added));
}

export function toEffects(answers: readonly Answer[]): ContrastEffects[] {
  return answers.map(({ rows: { estimate, stdError, lower, upper } }) => ({
    estimate,
    stdError,
    lower,
    upper,
  }));
}

export function predictEffects(
  model: EffectModel,
  features: Features,
  definitions: readonly Definition[],
): ContrastEffects[] {
  const { posterior } = model;
  const matrix = binRows(model, features, definitions);
  const quantities = againstControl(posterior);
  return toEffects(answer({ posterior, matrix, quantities, groupings: [], level: USUAL_LEVEL }));
}
