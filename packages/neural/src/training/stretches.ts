import { type FitContext, splitRange } from "@causal/core";
import { type Job, type Member, type Progress, trainTask } from "./loop.js";

/** Work is counted in multiplications. A task does under a second's, so that it can be stopped. */
const TASK_WORK = 5e9;
const BRIEF_WORK = 1e9;
/** What a step costs apart from its products. */
const STEP_WORK = 2e5;

/** The stretches depend on the problem alone, so any number of threads gives the same bits. */
export async function trainAll(
  job: Job,
  members: readonly Member[],
  passWork: number,
  context: FitContext,
): Promise<Progress[]> {
  const { steps } = job.settings;
  const stepWork = passWork + STEP_WORK;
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
