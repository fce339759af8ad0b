import { isCausalError, Random } from "@causal/core";
import { CONFIG_CASES } from "./config-cases.js";
import { MODEL_CASES } from "./model-cases.js";
import { NPZ_CASES } from "./npz-cases.js";
import { POLICY_CASES } from "./policy-cases.js";

export interface Tally {
  readonly refused: number;
  readonly accepted: number;
  /** Each names its case's number, which with the kind and the seed repeats it. */
  readonly faults: readonly string[];
  /** The process's largest resident size. */
  readonly peakBytes: number;
}

/** A heap limit does not cover typed arrays, so no case may add more of them than this. */
const MOST_ARRAY_BYTES = 128e6;
const MOST_MILLISECONDS = 10_000;

/** Runs cases of one kind. Anything but a CausalError or a sound result is a fault. */
export async function runCases(
  kind: string,
  count: number,
  seed: number,
  folder: string,
): Promise<Tally> {
  const run = { ...MODEL_CASES, ...CONFIG_CASES, ...NPZ_CASES, ...POLICY_CASES }[kind];
  const tally = { refused: 0, accepted: 0, faults: [] as string[] };
  for (let index = 0; index < count; index++) {
    const [start, before] = [performance.now(), process.memoryUsage().external];
    const fault = (text: string): number => tally.faults.push(`${kind} ${index}: ${text}`);
    try {
      await run(new Random(seed, kind, index), folder);
      tally.accepted++;
    } catch (error) {
      if (isCausalError(error)) tally.refused++;
      else
        fault(
          String((error as Error).stack)
            .split("\n", 3)
            .join(" "),
        );
    }
    if (process.memoryUsage().external - before > MOST_ARRAY_BYTES) fault("a huge allocation");
    if (performance.now() - start > MOST_MILLISECONDS) fault("too slow");
  }
  return { ...tally, peakBytes: 1024 * process.resourceUsage().maxRSS };
}
