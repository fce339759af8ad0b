import { simulate } from "@causal/data";
import { pehe } from "@causal/metrics";
import { median } from "simple-statistics";
import type { Side } from "./contenders.js";
import {
  type Contender,
  type JobResult,
  observed,
  runJob,
  type Settings,
  withInputs,
} from "./job.js";
import { pooled } from "./measure.js";
import { PEERS } from "./peers/catalogue.js";
import { MIN_NODE_SIZE, type SuiteContext } from "./suite.js";

export interface Workload {
  readonly name: string;
  readonly design: string;
  readonly rows: number;
  readonly columns: number;
  readonly trees: number;
  /** Also times prediction, on as many new rows. */
  readonly predicts?: boolean;
}

/** Medians over the runs. */
export interface Timing extends Omit<JobResult, "estimate" | "lower" | "upper" | "draws"> {
  readonly version?: string;
  readonly rmse: number;
  readonly fitSecondsByRun: readonly number[];
}

/** A runner that did not run is absent. */
export type Timings<Name extends string> = { readonly threads: number } & Partial<
  Record<Name, Timing>
>;

export type TimingRow = Workload & Timings<Side>;

const TRAINING_SEED = 1;
const UNSEEN_SEED = 2;

/** A program, and what it is to fit. */
export interface Runner extends Pick<Settings, "method" | "options"> {
  readonly contender: Contender;
}

interface Plan {
  readonly threads: readonly number[];
  readonly runs: number;
}

/** Each side's causal forest, with the same settings. */
export function forestRunners(
  contenders: ReadonlyMap<Side, Contender>,
  trees: number,
): Map<Side, Runner> {
  const forest = { trees, minNodeSize: MIN_NODE_SIZE };
  const options = { causal: forest, grf: PEERS.grf.options.parse(forest) };
  return new Map(
    [...contenders].map(([side, contender]) => [side, { contender, options: options[side] }]),
  );
}

export async function timeWorkload(
  workload: Workload,
  contenders: ReadonlyMap<Side, Contender>,
  plan: Plan,
  context: SuiteContext,
): Promise<TimingRow[]> {
  const timings = await timeInTurn(
    workload,
    forestRunners(contenders, workload.trees),
    plan,
    context,
  );
  return timings.map((timing) => ({ ...workload, ...timing }));
}

/** Times the runners in turn on one file, so that a drift in the machine's speed hits all. */
export function timeInTurn<Name extends string>(
  { name, design, rows, columns, predicts }: Omit<Workload, "trees">,
  runners: ReadonlyMap<Name, Runner>,
  plan: Plan,
  { folder, progress }: SuiteContext,
): Promise<Timings<Name>[]> {
  const training = simulate(design, { rows, columns, seed: TRAINING_SEED });
  const unseen = predicts ? simulate(design, { rows, columns, seed: UNSEEN_SEED }) : undefined;
  const settings = { seed: TRAINING_SEED, effectsOf: "data", intervals: false } as const;
  const { roles } = training;
  const data = observed(training.table, roles);
  const newData = unseen && observed(unseen.table, roles);

  return withInputs({ roles, data, newData }, folder, async (inputs) => {
    const timings: Timings<Name>[] = [];
    for (const threads of plan.threads) {
      const results = new Map<Name, JobResult[]>();
      for (let run = 0; run < plan.runs; run++) {
        for (const [label, { contender, ...method }] of runners) {
          const result = await runJob(
            contender,
            { ...inputs, ...settings, ...method, threads },
            folder,
          );
          progress(`${name}, threads ${threads}: ${label} ${result.fitSeconds.toFixed(2)} s`);
          results.set(label, [...(results.get(label) ?? []), result]);
        }
      }
      const byLabel: Partial<Record<Name, Timing>> = {};
      for (const [label, own] of results) {
        const version = runners.get(label)?.contender.version;
        byLabel[label] = { version, ...summarize(own, training.trueEffects[0]) };
      }
      timings.push({ threads, ...byLabel });
    }
    return timings;
  });
}

function summarize(results: readonly JobResult[], truth: Float64Array): Timing {
  const fitSecondsByRun = results.map(({ fitSeconds }) => fitSeconds);
  // Every run has the same seed, and so the same model.
  const [{ modelBytes, estimate }] = results;
  return {
    fitSeconds: median(fitSecondsByRun),
    fitSecondsByRun,
    predictSeconds: pooled(results, (run) => run.predictSeconds),
    peakBytes: pooled(results, (run) => run.peakBytes),
    modelBytes,
    rmse: pehe(estimate, truth),
  };
}
