import { execFile, execFileSync } from "node:child_process";
import { promisify } from "node:util";
import { z } from "zod";
import { withScratch } from "../../job.js";
import { BIN, FUZZ_COMMAND, START } from "../../paths.js";
import { count, type Suite } from "../../suite.js";
import { escapeMarkdown, fixed, formatTable, megabytes } from "../../tables.js";
import type { Tally } from "./run-cases.js";

/** Each kind's cases for one of `runs`. The command's are few, since each starts a process. */
const SHARES: Readonly<Record<string, number>> = {
  "model-bytes": 0.1,
  "model-body": 0.15,
  "model-state": 0.65,
  "bench-config": 0.09,
  "command-config": 0.01,
  "npz-bytes": 0.025,
  "npz-fields": 0.03,
  "npz-header": 0.03,
  "npz-bomb": 0.005,
  "policy-bytes": 0.005,
  "policy-body": 0.015,
  "policy-state": 0.04,
};
const HEAP_LIMIT = "--max-old-space-size=256";
/** A process that outlasts this has hung. */
const MILLISECONDS = { start: 60_000, perRun: 60 };

const options = z.strictObject({
  runs: count
    .default(10_000)
    .describe("models and configs; npz and policy files add 15% (default: 10000)"),
  seed: count.default(1).describe("chooses the mutations (default: 1)"),
});

type FuzzRow = Tally & { readonly kind: string; readonly cases: number };

export const fuzz: Suite<typeof options, FuzzRow> = {
  name: "fuzz",
  description: "mutated model, policy and npz files and configs, under a memory cap",
  cases: Object.keys(SHARES),
  options,
  async run(kinds, { runs, seed }, { folder, progress }) {
    // Going through the start script builds the command if it is not built yet.
    if (kinds.includes("command-config")) execFileSync(process.execPath, [START, "--version"]);
    const rows: FuzzRow[] = [];
    for (const kind of kinds) {
      progress(`Fuzzing ${kind}`);
      const cases = Math.ceil(runs * SHARES[kind]);
      const { stdout } = await withScratch(folder, (scratch) => {
        const job = [FUZZ_COMMAND, JSON.stringify([kind, cases, seed, scratch])];
        return promisify(execFile)(
          process.execPath,
          [...process.execArgv, HEAP_LIMIT, BIN, ...job],
          {
            timeout: MILLISECONDS.start + MILLISECONDS.perRun * runs,
            maxBuffer: Number.POSITIVE_INFINITY,
          },
        );
      });
      rows.push({ kind, cases, ...JSON.parse(stdout) });
    }
    return rows;
  },
  format: (rows) =>
    [
      formatTable(rows, {
        Kind: (row) => row.kind,
        Cases: (row) => fixed(row.cases, 0),
        Refused: (row) => fixed(row.refused, 0),
        Accepted: (row) => fixed(row.accepted, 0),
        Faults: (row) => fixed(row.faults.length, 0),
        "Peak MB": (row) => megabytes(row.peakBytes),
      }),
      "",
      ...rows.flatMap(({ faults }) => faults.map((fault) => `- ${escapeMarkdown(fault)}`)),
    ].join("\n"),
};
