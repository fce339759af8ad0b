// The scoring side of the suite: what each row of the tables gets in one replication.
import { CRITERION_NAMES, type CriterionName } from "@causal/select";
import type { ByMetric, MetricName } from "../../runner/metrics.js";
import type { JudgedCell } from "./cells.js";
import type { TableName } from "./published.js";

export interface Scored extends Pick<JudgedCell, "verdicts"> {
  readonly estimator: string;
  readonly learner?: string;
  /** Against the test rows' truth. */
  readonly errors: ByMetric<number>;
}

export interface Choice {
  readonly table: TableName;
  readonly row: string;
  readonly errors: ByMetric<number>;
}

export function choicesOf(all: readonly Scored[], metrics: readonly MetricName[]): Choice[] {
  const oracleBy = (table: "estimator" | "learner"): Choice[] =>
    [...new Set(all.flatMap((one) => one[table] ?? []))].map((row) => {
      const own = all.filter((one) => one[table] === row);
      return { table, row, errors: oracle(own, metrics) };
    });
  const byCriterion = CRITERION_NAMES.flatMap((row): Choice[] => {
    const errors = winner(all, row)?.errors;
    return errors ? [{ table: "criterion", row, errors }] : [];
  });
  const best: Choice = { table: "criterion", row: "oracle", errors: oracle(all, metrics) };
  return [...oracleBy("estimator"), ...oracleBy("learner"), ...byCriterion, best];
}

/** It may choose another candidate for each metric. */
function oracle(candidates: readonly Scored[], metrics: readonly MetricName[]): ByMetric<number> {
  const least = (metric: MetricName): number =>
    Math.min(...candidates.map(({ errors }) => errors[metric] as number));
  return Object.fromEntries(metrics.map((metric) => [metric, least(metric)]));
}

/** Among those that the criterion can judge. Ties go to the first. */
function winner(candidates: readonly Scored[], criterion: CriterionName): Scored | undefined {
  const lossOf = (one?: Scored): number => one?.verdicts[criterion].loss ?? Infinity;
  return candidates.reduce<Scored | undefined>(
    (best, one) => (lossOf(one) < lossOf(best) ? one : best),
    undefined,
  );
}
