import {
  CausalError,
  type Details,
  type FitContext,
  type LearningData,
  placeRows,
  rowsWhere,
  selectFeatures,
  splitRange,
} from "@causal/core";
import { saveLayer } from "../engine/parameters.js";
import type { MethodName } from "../methods/methods.js";
import type { Parts } from "../model/layers.js";
import { type Forward, type NeuralModel, predictMeans } from "../model/model.js";
import { build, type Job, type Member, type Progress, trainTask } from "./loop.js";
import { type Division, divideRows, groupOf } from "./members.js";
import type { Network, Settings } from "./network.js";
import { fitInputs, scaleTarget, writeInputs } from "./problem.js";

/** Work is counted in multiplications. A task does under a second's, so that it can be stopped. */
const TASK_WORK = 5e9;
const BRIEF_WORK = 1e9;
/** What a step costs apart from its products. */
const STEP_WORK = 2e5;
const MOST_BYTES = 2 ** 30;

export interface Training extends Division {
  readonly method: MethodName;
  readonly settings: Settings;
  readonly propensity?: Float64Array;
}

/** Trains one network for each fold. */
export async function fitEnsemble(
  data: LearningData,
  training: Training,
  context: FitContext,
): Promise<{ state: NeuralModel; details: Details }> {
  const { method, settings, propensity } = training;
  const { design, pairs } = fitInputs(data);
  const { scale, values: target } = scaleTarget(data);
  const members = divideRows(data, training, settings.validation, context.seed);
  const totals = training.arms.map((rows) => groupOf(rows, data.weights).totalWeight);
  const total = totals.reduce((sum, own) => sum + own);
  const arms = totals.map((own, arm) => ({
    share: own / total,
    rows: Math.min(
      Math.ceil(settings.batch / totals.length),
      Math.max(...members.map((member) => member.training[arm].rows.length)),
    ),
  }));
  const signature = { kind: data.targetKind, outputs: outputCount(data), pairs };
  const { arena, parts } = build({ method, settings, problem: signature, arms });
  // Each network keeps a copy of its parameters between tasks.
  if (arena.bytes() + members.length * 24 * arena.planeLength > MOST_BYTES) {
    throw new CausalError(
      "too-large",
      "These networks need more than 1 GB to train. Lower `units`, `layers`, `batch` or `folds`, or use fewer covariates.",
    );
  }

  const problem = {
    ...signature,
    inputs: writeInputs(design, data.features),
    target,
    weights: data.weights,
    propensity,
  };
  const ends = await runAll(
    { method, settings, problem, arms },
    members,
    arena.work + STEP_WORK,
    context,
  );
  return {
    state: { design, target: scale, networks: ends.map((end) => saveParts(parts, end)) },
    details: { steps: ends.map(({ best }) => best?.step) },
  };
}

export function outputCount({ classes }: LearningData): number {
  return classes?.length ?? 1;
}

/** The stretches depend on the problem alone, so any number of threads gives the same bits. */
async function runAll(
  job: Job,
  members: readonly Member[],
  stepWork: number,
  context: FitContext,
): Promise<Progress[]> {
  const { steps } = job.settings;
  const brief = stepWork * steps * members.length < BRIEF_WORK;
  const states = members.map((): Progress => ({ step: 0, isDone: false }));
  for (const { start, end } of splitRange(steps, TASK_WORK / stepWork)) {
    const running = [...states.keys()].filter((at) => !states[at].isDone);
    if (running.length === 0) {
      context.advance(1 - start / steps);
      break;
    }
    const stretches = running.map((at) => ({ member: members[at], from: states[at], until: end }));
    const reached = await context
      .stage("", (end - start) / steps)
      .map(trainTask, job, stretches, { brief });
    for (const [position, at] of running.entries()) states[at] = reached[position];
  }
  return states;
}

function saveParts(parts: Network["parts"], { best }: Progress): Parts {
  if (!best) {
    throw new CausalError("invalid-option", "A network's training diverged. Lower `learningRate`.");
  }
  return Object.fromEntries(
    Object.entries(parts).map(([name, layers]) => [
      name,
      layers.map((layer) => saveLayer(layer, best.weights)),
    ]),
  );
}

/** Each row's outputs from the network that never saw its fold. */
export function predictHeldOut(
  model: NeuralModel,
  { features }: LearningData,
  { folds }: Division,
  forward: Forward,
  outputs: number,
): Float64Array {
  const { rowCount } = features;
  const all = new Float64Array(outputs * rowCount);
  for (const [fold, network] of model.networks.entries()) {
    const rows = rowsWhere(rowCount, (row) => folds.ofRow[row] === fold);
    const means = predictMeans(
      { ...model, networks: [network] },
      selectFeatures(features, rows),
      forward,
      outputs,
    );
    placeRows(means, rows, all, rowCount);
  }
  return all;
}
