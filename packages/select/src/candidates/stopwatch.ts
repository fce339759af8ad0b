/*
 * Candidates run side by side, so the time from one's start to its end is mostly spent on others.
 * Instead, each stretch of time goes to the candidate whose step ends it. The shares add up to the
 * time that passed, and work that candidates share goes to the one that asked for it first.
 */
import type { FitContext } from "@causal/core";

export interface Timed {
  readonly context: FitContext;
  /** The seconds charged so far. */
  read(): number;
}

/** Gives contexts that share out one clock. */
export function sharedStopwatch(): (context: FitContext) => Timed {
  let last = performance.now();
  return (context) => {
    let seconds = 0;
    function lap(): number {
      const now = performance.now();
      seconds += (now - last) / 1000;
      last = now;
      return seconds;
    }
    return { context: withLaps(context, lap), read: lap };
  };
}

function withLaps(context: FitContext, lap: () => void): FitContext {
  function thenLap<Value>(value: Value): Value {
    lap();
    return value;
  }
  return {
    ...context,
    stage: (name, share, seed) => withLaps(context.stage(name, share, seed), lap),
    map(task, shared, inputs, options) {
      lap();
      // Only this thread calls this `run`. A worker finds the task by its name.
      const timed: typeof task = { ...task, run: (...given) => thenLap(task.run(...given)) };
      return context.map(timed, shared, inputs, options).then(thenLap);
    },
  };
}
