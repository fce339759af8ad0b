import type { FitContext } from "./context.js";
import type { LearningData } from "./definition.js";
import { toClusters } from "./design-columns.js";
import { type Folds, makeFolds } from "./folds.js";
import { fitLearner, type Learner } from "./learner.js";
import { selectFeatures } from "./selection.js";
import type { Study } from "./study.js";
import { rowsWhere, take } from "./table.js";

const DEFAULT_FOLDS = 5;

/** Folds for a study: stratified by arm and grouped by cluster. */
export function studyFolds(study: Study, seed: number, count: number = DEFAULT_FOLDS): Folds {
  const { rowCount, treatment, clusters, weights } = study;
  const strata = treatment.kind === "continuous" ? undefined : treatment.values;
  return makeFolds({ rowCount, count, seed, strata, clusters, weights });
}

/** The given rows of a supervised problem. */
export function selectData(data: LearningData, rows: ArrayLike<number>): LearningData {
  return {
    features: selectFeatures(data.features, rows),
    target: take(data.target, rows),
    targetKind: data.targetKind,
    classes: data.classes,
    weights: data.weights && take(data.weights, rows),
    clusters: data.clusters && toClusters(take(data.clusters.codes, rows)),
  };
}

/** Predicts each fold's rows from a model fitted on the other folds. Outputs follow each other. */
export async function crossFit(
  learner: Learner,
  data: LearningData,
  folds: Folds,
  context: FitContext,
): Promise<Float64Array> {
  const { rowCount } = data.features;
  const predictions = new Float64Array(rowCount * (data.classes?.length ?? 1));
  const fitFold = async (_: unknown, fold: number): Promise<void> => {
    const training = rowsWhere(rowCount, (row) => folds.ofRow[row] !== fold);
    const heldOut = rowsWhere(rowCount, (row) => folds.ofRow[row] === fold);
    const stage = context.stage(`fold ${fold + 1}`, 1 / folds.count);
    const { state } = await fitLearner(learner, selectData(data, training), stage);
    const features = selectFeatures(data.features, heldOut);
    const means = learner.definition.predict(state, features, learner.definitions);
    for (let from = 0, to = 0; to < predictions.length; to += rowCount) {
      for (const row of heldOut) predictions[to + row] = means[from++];
    }
  };
  await Promise.all(Array.from({ length: folds.count }, fitFold));
  return predictions;
}
