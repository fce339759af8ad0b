import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { COMMAND, START } from "./paths.js";

/** Going through the start script builds the causal command if it is not built yet. */
export async function buildCommand(): Promise<void> {
  await promisify(execFile)(process.execPath, [START, "--version"]);
}

/** Times the causal command as a whole: it starts, reads its file, works and writes. */
export async function timeCommand(
  parameters: readonly string[],
  signal?: AbortSignal,
): Promise<{ stdout: string; seconds: number }> {
  const started = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, [COMMAND, ...parameters], {
    maxBuffer: Number.POSITIVE_INFINITY,
    signal,
  });
  return { stdout, seconds: (performance.now() - started) / 1000 };
}
