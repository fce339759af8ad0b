import type { Folds } from "@causal/core";
import type { EffectLoss } from "./effect-loss.js";
import { type Sample, withoutFold } from "./paired.js";

/** The baseline that every candidate is compared with. */
export interface ConstantEffect {
  /** Per contrast, from all the rows. */
  readonly values: readonly number[];
  /** Per contrast, each row's value from the other folds, so that it competes on equal terms. */
  readonly effects: readonly Float64Array[];
}

export function fitConstant(loss: EffectLoss, sample: Sample, folds: Folds): ConstantEffect {
  const values = loss.bestConstant(sample.weights);
  const byFold = Array.from({ length: folds.count }, (_, fold) =>
    loss.bestConstant(withoutFold(sample, folds.ofRow, fold).weights),
  );
  const effects = values.map((_, contrast) =>
    new Float64Array(sample.rowCount).map((_, row) => byFold[folds.ofRow[row]][contrast]),
  );
  return { values, effects };
}
