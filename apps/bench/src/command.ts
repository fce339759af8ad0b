import { execFile } from "node:child_process";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { peakBytesIn, STATUS_FILE, timed } from "./measure.js";
import { BIN, COMMAND, START } from "./paths.js";

/** The roles of a simulated table's observed columns, as the command takes them. */
export const SIMULATED_ROLES: readonly string[] =
  "--treatment treatment --outcome outcome --covariates all".split(" ");

interface NodeRun {
  readonly stdout: string;
  /** From its start to its end. */
  readonly seconds: number;
}

/** Runs Node afresh, so that no heap or compiled code carries over. */
async function runNode(
  parameters: readonly string[],
  options: { signal?: AbortSignal; cwd?: string } = {},
): Promise<NodeRun & { readonly stderr: string }> {
  const [output, seconds] = await timed(() =>
    promisify(execFile)(process.execPath, parameters, {
      ...options,
      maxBuffer: Number.POSITIVE_INFINITY,
    }),
  );
  return { ...output, seconds };
}

/** Going through the start script builds the causal command and the studio, if need be. */
export async function buildCommand(): Promise<void> {
  await runNode([START, "--version"]);
}

/** Times the causal command as a whole: it starts, reads its file, works and writes. */
export function timeCommand(parameters: readonly string[], signal?: AbortSignal): Promise<NodeRun> {
  return runNode([COMMAND, ...parameters], { signal });
}

const REPORT_STATUS = `data:text/javascript,${encodeURIComponent(`
  import { existsSync, readFileSync, writeSync } from "node:fs";
  const status = "${STATUS_FILE}";
  process.on("exit", () => existsSync(status) && writeSync(2, readFileSync(status, "utf8")));
`)}`;

/** Runs Node where it finds the app's dependencies, and gives its peak memory. Paths must be absolute. */
export async function weighNode(
  parameters: readonly string[],
): Promise<{ stdout: string; peakBytes?: number }> {
  const flags = ["--import", REPORT_STATUS, ...parameters];
  const { stdout, stderr } = await runNode(flags, { cwd: dirname(BIN) });
  return { stdout, peakBytes: peakBytesIn(stderr) };
}
