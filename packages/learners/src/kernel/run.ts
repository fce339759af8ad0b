import type { FitContext, Task } from "@causal/core";

/** Whether about this many multiplications take less time than starting a thread. */
export function isBrief(work: number): boolean {
  return work < 1e8;
}

/** Runs work that cannot be divided as one task, so that several fits can run side by side. */
export async function runOne<Input, Output>(
  context: FitContext,
  task: Task<null, Input, Output>,
  input: Input,
  work: number,
): Promise<Output> {
  const [output] = await context.map(task, null, [input], { brief: isBrief(work) });
  return output;
}
