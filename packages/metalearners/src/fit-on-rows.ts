import {
  crossFit,
  type Details,
  type FitContext,
  type Folds,
  fitLearner,
  type Learner,
  type LearningData,
  rowsWhere,
  type SubModel,
  selectData,
  selectFeatures,
} from "@causal/core";

export interface RowsFit {
  readonly model: SubModel;
  /** For every row, learned from or not, a prediction made without it or its cluster. */
  readonly heldOut: Float64Array;
  readonly details?: Details;
}

/** Learns from some rows, such as one arm's, and predicts them all. */
export async function fitOnRows(
  learner: Learner,
  data: LearningData,
  rows: Uint32Array,
  folds: Folds,
  context: FitContext,
): Promise<RowsFit> {
  const { definition, definitions } = learner;
  const target = new Float64Array(data.target.length).fill(Number.NaN);
  for (const row of rows) target[row] = data.target[row];
  const others = rowsWhere(target.length, (row) => Number.isNaN(target[row]));
  // A row outside the sample has no out-of-bag prediction to shield it from its cluster inside.
  const needsFolds = !definition.capabilities.outOfBag || shareCluster(data, rows, others);
  const share = needsFolds ? 1 / folds.count : 1;

  const [{ state, outOfBag, details }, outOfFold] = await Promise.all([
    fitLearner(learner, selectData(data, rows), context.stage("model", share)),
    needsFolds &&
      crossFit(whereKnown(learner), { ...data, target }, folds, context.stage("folds", 1 - share)),
  ]);
  const model = { learner: definition.name, state };
  if (outOfFold) return { model, heldOut: outOfFold, details };

  const heldOut = new Float64Array(target.length);
  const unseen = definition.predict(state, selectFeatures(data.features, others), definitions);
  for (const [index, row] of others.entries()) heldOut[row] = unseen[index];
  for (const [index, row] of rows.entries()) heldOut[row] = (outOfBag as Float64Array)[index];
  return { model, heldOut, details };
}

function shareCluster({ clusters }: LearningData, rows: Uint32Array, others: Uint32Array): boolean {
  if (!clusters) return false;
  const isSeen = new Uint8Array(clusters.count);
  for (const row of rows) isSeen[clusters.codes[row]] = 1;
  return others.some((row) => isSeen[clusters.codes[row]]);
}

/** The same learner, passing over rows whose target is NaN. */
function whereKnown(learner: Learner): Learner {
  const { definition } = learner;
  return {
    ...learner,
    definition: {
      ...definition,
      capabilities: { ...definition.capabilities, outOfBag: false },
      fit(data, _, context) {
        const known = rowsWhere(data.target.length, (row) => !Number.isNaN(data.target[row]));
        return fitLearner(learner, selectData(data, known), context);
      },
    },
  };
}
