// What every suite that times or weighs something shares.
import { median } from "simple-statistics";

export async function timed<Value>(work: () => Value | Promise<Value>): Promise<[Value, number]> {
  const start = performance.now();
  const value = await work();
  return [value, (performance.now() - start) / 1000];
}

/** Only Linux has it. `resourceUsage().maxRSS` would not do: it starts from the parent's size at the fork. */
export const STATUS_FILE = "/proc/self/status";

/** A process's largest resident size, from a text that holds its status file. */
export function peakBytesIn(status: string): number | undefined {
  const peak = /^VmHWM:\s*(\d+)/m.exec(status);
  return peak ? 1024 * Number(peak[1]) : undefined;
}

/** The median of a figure, or another pool of it, over the runs that have it. */
export function pooled<Run>(
  runs: readonly Run[],
  figure: (run: Run) => number | undefined,
  pool: (values: number[]) => number = median,
): number | undefined {
  const values = runs.flatMap((run) => figure(run) ?? []);
  return values.length > 0 ? pool(values) : undefined;
}

/** The median of each of these figures, which every run has. */
export function medians<Key extends string>(
  runs: readonly Readonly<Record<NoInfer<Key>, number>>[],
  keys: readonly Key[],
): Record<Key, number> {
  const entries = keys.map((key) => [key, median(runs.map((run) => run[key]))]);
  return Object.fromEntries(entries);
}
