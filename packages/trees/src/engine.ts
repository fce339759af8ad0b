export type { BinMatrix, BinnedFeatures, Binning, ColumnBinning } from "./binning.js";
export { applyBinning, binFeatures, edgeBetween, fitBinning, toShares } from "./binning.js";
export { ClassLabeller, classStrategy, MOST_CLASSES } from "./class-strategy.js";
export type { Ensemble } from "./ensemble.js";
export { countSplits, isValidEnsemble, packTrees, treeAt, treeCount } from "./ensemble.js";
export { checkGradientTrees, GradientGrower } from "./gradient/grower.js";
export type { GradientSettings } from "./gradient/settings.js";
export type { TrainingSet } from "./grower.js";
export { checkGrowable, TreeGrower } from "./grower.js";
export type { Labels, RecordColumns } from "./labels.js";
export { MOMENT, RECORD, TOTAL, toRecords } from "./labels.js";
export { meanLeaf, relabelMean } from "./mean-strategy.js";
export { Router } from "./router.js";
export type { SizeLimits } from "./size-rule.js";
export { SizeRule } from "./size-rule.js";
export type { Standardized } from "./standardize.js";
export { standardize, typicalValue } from "./standardize.js";
export type {
  LeafSummary,
  NodeRows,
  Relabel,
  Resolution,
  SplitRule,
  TreeStrategy,
} from "./strategy.js";
export { ENSEMBLE_RESOLUTION, FINE_RESOLUTION } from "./strategy.js";
export { drawSubset, listMembers, wordsFor } from "./subset.js";
export type { ColumnRanges } from "./transpose.js";
export { transpose } from "./transpose.js";
export type { Split, Tree } from "./tree.js";
export {
  categoryTest,
  isCategoryTest,
  LEVEL_SET_WORDS,
  numericTest,
  sendsLeft,
  splitAt,
  testColumn,
} from "./tree.js";
export { TreeWriter } from "./tree-writer.js";
