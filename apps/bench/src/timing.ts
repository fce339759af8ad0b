import { simulate } from "@causal/data";
import { pehe } from "@causal/metrics";
import { median } from "simple-statistics";
import type { BySide, Side } from "./contenders.js";
import { type Contender, type JobResult, observed, runJob, withInputs } from "./job.js";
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

export interface TimingRow extends Workload, BySide<Timing> {
  readonly threads: number;
}

const TRAINING_SEED = 1;
const UNSEEN_SEED = 2;

/** Times the contenders in turn on one file, so that a drift in the machine's speed hits all. */
export function timeWorkload(
  workload: Workload,
  contenders: ReadonlyMap<Side, Contender>,
  plan: { readonly threads: readonly number[]; readonly runs: number },
  { folder, progress }: SuiteContext,
): Promise<TimingRow[]> {
  const { name, design, rows, columns, trees, predicts } = workload;
  const training = simulate(design, { rows, columns, seed: TRAINING_SEED });
  const unseen = predicts ? simulate(design, { rows, columns, seed: UNSEEN_SEED }) : undefined;
  const forest = { trees, minNodeSize: MIN_NODE_SIZE };
  const options = { causal: forest, grf: PEERS.grf.options.parse(forest) };
  const settings = { seed: TRAINING_SEED, effectsOf: "data", intervals: false } as const;
  const { roles } = training;
  const data = observed(training.table, roles);
  const newData = unseen && observed(unseen.table, roles);

  return withInputs({ roles, data, newData }, folder, async (inputs) => {
    const timings: TimingRow[] = [];
    for (const threads of plan.threads) {
      const results: Record<Side, JobResult[]> = { causal: [], grf: [] };
      for (let run = 0; run < plan.runs; run++) {
        for (const [side, contender] of contenders) {
          const job = { ...inputs, ...settings, options: options[side], threads };
          const result = await runJob(contender, job, folder);
          progress(`${name}, threads ${threads}: ${side} ${result.fitSeconds.toFixed(2)} s`);
          results[side].push(result);
        }
      }
      const sides: BySide<Timing> = {};
      for (const [side, { version }] of contenders) {
        sides[side] = { version, ...summarize(results[side], training.trueEffects[0]) };
      }
      timings.push({ ...workload, threads, ...sides });
    }
    return timings;
  });
}

function summarize(results: readonly JobResult[], truth: Float64Array): Timing {
  const middle = (measure: "predictSeconds" | "peakBytes"): number | undefined => {
    const values = results.flatMap((result) => result[measure] ?? []);
    return values.length > 0 ? median(values) : undefined;
  };
  const fitSecondsByRun = results.map(({ fitSeconds }) => fitSeconds);
  // Every run has the same seed, and so the same model.
  const [{ modelBytes, estimate }] = results;
  return {
    fitSeconds: median(fitSecondsByRun),
    fitSecondsByRun,
    predictSeconds: middle("predictSeconds"),
    peakBytes: middle("peakBytes"),
    modelBytes,
    rmse: pehe(estimate, truth),
  };
}
