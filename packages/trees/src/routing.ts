// The part of the engine that sends rows down grown trees. It reaches no code that grows one.
export { applyBinning, type BinMatrix, type Binning, selectBins } from "./binning.js";
export { type Ensemble, isValidEnsemble, MOST_CLASSES, treeCount } from "./ensemble.js";
export { lookUp } from "./gradient/look-up.js";
export { type LeafTables, tabulate } from "./gradient/tabulate.js";
export { Router } from "./router.js";
export { drawSubset, listMembers, wordsFor } from "./subset.js";
export { transpose } from "./transpose.js";
export { findLeaf, isCategoryTest, LEVEL_SET_WORDS, testColumn } from "./tree.js";
