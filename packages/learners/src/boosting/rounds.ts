import { defineTask, Random, type Task } from "@causal/core/runtime";
import {
  type BinMatrix,
  GradientGrower,
  type GradientSettings,
  type Tree,
} from "@causal/trees/engine";
import { worker } from "../worker-entry.js";
import { OBJECTIVES, type Targets } from "./objective.js";

/** One model being boosted, as it stands between runs of rounds. */
export interface Course {
  readonly matrix: BinMatrix;
  readonly settings: GradientSettings;
  readonly seed: number;
  readonly training: Uint32Array;
  /** The rows that it is judged on. */
  readonly heldOut: Uint32Array;
  /** What the objective keeps for each output. */
  readonly kept: readonly Float64Array[];
}

export interface RoundsJob {
  readonly targets: Targets;
  readonly learningRate: number;
  readonly rowShare: number;
  readonly first: number;
  readonly count: number;
}

export interface Round {
  /** One for each output. */
  readonly trees: readonly Tree[];
  readonly gains: Float32Array;
  /** Of the held-out rows, after this round. */
  readonly loss: number;
}

export interface Advance {
  readonly rounds: readonly Round[];
  readonly kept: readonly Float64Array[];
}

/** How many of a grower's `rowArrays` the rounds take. */
export function rowArraysFor({ outputs }: Targets): number {
  return 3 + outputs;
}

/** A new grid costs a pass over the data, so one lasts this many rounds. */
const GRID_ROUNDS = 8;

/** Boosts for some rounds. Each round has its own random stream, so runs can be of any length. */
function runRounds(
  { targets: given, learningRate, rowShare, first, count }: RoundsJob,
  course: Course,
): Advance {
  const { training, heldOut } = course;
  const objective = OBJECTIVES[given.loss];
  const grower = new GradientGrower(course.matrix, course.settings);
  const { listed, sample, labels, labelStride } = grower;
  const [spare, target, weights, ...kept] = grower.rowArrays;
  const targets = { ...given, target, weights };
  target.set(given.target);
  weights.set(given.weights);
  for (const [output, values] of kept.entries()) values.set(course.kept[output]);
  listed.set(training);
  sample.set(training);
  sample.set(heldOut, training.length);

  const rounds = Array.from({ length: count }, (_, done): Round => {
    const round = first + done;
    if (done === 0 || round % GRID_ROUNDS === 0) {
      grower.shiftGrid(new Random(course.seed, "grid", Math.floor(round / GRID_ROUNDS)));
    }
    const random = new Random(course.seed, "round", round);
    const growing =
      rowShare < 1 ? grower.drawRows(training.length, rowShare, random) : training.length;
    const others = training.length - growing + heldOut.length;
    const gains = new Float32Array(grower.gains.length);
    const trees = kept.map((values, output) => {
      const noise = objective.label(targets, kept, output, { labels, labelStride, spare });
      const tree = grower.grow(random, growing, others, noise);
      shorten(tree.leaves, objective.longestStep, learningRate);
      objective.move(values, tree.leaves, grower);
      for (let column = 0; column < gains.length; column++) gains[column] += grower.gains[column];
      return tree;
    });
    return { trees, gains, loss: objective.total(targets, kept, heldOut) };
  });
  return { rounds, kept: kept.map((values) => values.slice()) };
}

function shorten(steps: Float32Array, longest: number, rate: number): void {
  for (let leaf = 0; leaf < steps.length; leaf++) {
    steps[leaf] = rate * Math.max(-longest, Math.min(longest, steps[leaf]));
  }
}

export const boostTask: Task<RoundsJob, Course, Advance> = defineTask({
  name: "boost",
  worker,
  run: runRounds,
});
