import type { Definition } from "@causal/core";
import { catalogue } from "@causal/toolkit";
import { z } from "zod";
import { type Benchmark, listOf } from "../benchmark.js";
import { groupRows } from "../output/summary.js";
import { METRICS, type MetricName } from "../runner/metrics.js";
import { type Row, type Run, statusText } from "../runner/results.js";
import { fixed, type Grid } from "../tables.js";

const DATA: Readonly<Record<string, { replications: number; metric: MetricName }>> = {
  ihdp: { replications: 10, metric: "pehe" },
  jobs: { replications: 3, metric: "policyRisk" },
  twins: { replications: 1, metric: "pehe" },
};

const OVER = " over ";

/** A meta-learner's `learner` fills every slot. The others take learners for their nuisances. */
function slotsOf({ options }: Definition): string[] {
  const { shape } = options as z.ZodObject;
  if ("learner" in shape) return ["learner"];
  return ["outcomeLearner", "propensityLearner"].filter((slot) => slot in shape);
}

/** Those that learn the outcome with a learner, and need no other option. */
const ESTIMATORS = catalogue.filter(
  (one) =>
    one.kind === "estimator" &&
    !one.capabilities.instrument &&
    slotsOf(one).some((slot) => slot !== "propensityLearner") &&
    one.options.safeParse({}).success,
);
const LEARNERS = catalogue.filter((one) => one.kind === "learner" && !one.capabilities.quantiles);

function someOf(definitions: readonly Definition[]): z.ZodType<string[]> {
  return listOf(definitions.map(({ name }) => name));
}

const options = z.strictObject({ estimators: someOf(ESTIMATORS), learners: someOf(LEARNERS) });

/** A line for each learner and a column for each estimator. */
function matrix(dataset: string, rows: readonly Row[]): Grid {
  const { metric } = DATA[dataset];
  const estimators = [...new Set(rows.map(({ estimator }) => estimator.name))];
  const figure = (row?: Row): string =>
    (row && (statusText(row) ?? fixed(row.statistics[metric]?.mean, 3))) ?? "";
  const byLearner = groupRows(rows, ({ estimator }) => estimator.label.split(OVER)[1]);
  return {
    title: `${dataset}: ${METRICS[metric].heading}, mean of ${rows[0].cells.length}`,
    columns: ["Learner", ...estimators],
    rows: [...byLearner].map(([learner, own]) => [
      learner,
      ...estimators.map((name) => figure(own.find(({ estimator }) => estimator.name === name))),
    ]),
  };
}

export const learners: Benchmark<typeof options> = {
  name: "learners",
  description: "every estimator over every base learner, at their defaults",
  cases: Object.keys(DATA),
  options,
  config: (names, chosen) => ({
    title: "Estimators × base learners",
    // A learner's cells follow each other, while the study still holds its fits.
    estimators: chosen.learners.flatMap((learner) =>
      ESTIMATORS.filter(({ name }) => chosen.estimators.includes(name)).map((estimator) => ({
        name: estimator.name,
        options: Object.fromEntries(slotsOf(estimator).map((slot) => [slot, learner])),
        label: `${estimator.name}${OVER}${learner}`,
      })),
    ),
    data: names.map((dataset) => ({ dataset, replications: DATA[dataset].replications })),
    shareStudies: true,
    allowRefusals: true,
  }),
  tables: (run: Run) =>
    [...groupRows(run.rows, ({ data }) => data.label)].map(([name, rows]) => matrix(name, rows)),
  charts: () => [],
};
