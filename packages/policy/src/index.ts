export type { Allocation } from "./allocate.js";
export { allocate } from "./allocate.js";
export type { ApplyOptions, Decisions } from "./apply.js";
export { applyPolicy, assignPolicy } from "./apply.js";
export type { DialectName } from "./dialects.js";
export { DIALECT_NAMES } from "./dialects.js";
export type { GainCurveOptions, GainPoint } from "./gain-curve.js";
export { gainCurve } from "./gain-curve.js";
export type { Predicted, Scored, StudyScores } from "./inputs.js";
export type { LearnedPolicy, LearnPolicyOptions } from "./learn-policy.js";
export { learnPolicy } from "./learn-policy.js";
export type {
  Assignment,
  Policy,
  PolicyLeaf,
  PolicyNode,
  PolicySplit,
  PricePolicy,
  Terms,
  Test,
  TreePolicy,
} from "./policy.js";
export { loadPolicy, savePolicy } from "./policy-file.js";
export type { PolicyTreeOptions } from "./policy-tree.js";
export { fitPolicyTree, policyTree } from "./policy-tree.js";
export type { SqlOptions } from "./sql.js";
export { policySql } from "./sql.js";
export type { ColumnType } from "./sql-conditions.js";
export { searchTask } from "./tasks.js";
export type { TermsOptions } from "./terms.js";
export { budgetUse, readTerms, signedValue } from "./terms.js";
export type { PolicyValue, PolicyValueOptions } from "./value.js";
export { policyValue } from "./value.js";
export { policyChart, policyRules } from "./wording.js";
