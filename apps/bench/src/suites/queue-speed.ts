import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { PassThrough } from "node:stream";
import { z } from "zod";
import { buildCommand } from "../command.js";
import { withScratch } from "../job.js";
import { medians } from "../measure.js";
import { COMMAND, WORKER_MODULE } from "../paths.js";
import { type Config, parseConfig } from "../runner/config.js";
import { runConfig } from "../runner/run.js";
import { count, type Suite } from "../suite.js";
import { fixed, formatTable } from "../tables.js";

const WORKER_COUNTS = [1, 2];

const options = z.strictObject({
  cells: count.default(40).describe("causal forests to fit (default: 40)"),
  rows: count.default(4000).describe("rows of each (default: 4000)"),
  trees: count.default(2000).describe("trees in each (default: 2000)"),
  runs: count.default(1).describe("runs to take the median of (default: 1)"),
});

interface Seconds {
  /** The whole run, from connecting to the last score. */
  readonly seconds: number;
  /** The processor time of the process that hands out the cells. */
  readonly clientSeconds: number;
}

type SpeedRow = Seconds & { readonly workers: number };

/** Resolves when the worker says that it is taking tasks. */
function startWorker(url: string, started: ChildProcess[]): Promise<unknown> {
  const flags = ["--redis", url, "--threads", "1", "--plugin", WORKER_MODULE];
  const child = spawn(process.execPath, [COMMAND, "worker", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  started.push(child);
  return new Promise((resolve, reject) => {
    child.stdout.once("data", resolve);
    child.once("exit", () => reject(new Error("A worker did not start.")));
  });
}

/** Each run has a Redis, workers and a store of cells of its own, so none helps the next. */
async function timeRun(config: Config, workerCount: number, folder: string): Promise<Seconds> {
  const { startScratchRedis } = await import("@causal/queue/node");
  const redis = await startScratchRedis();
  const workers: ChildProcess[] = [];
  try {
    await Promise.all(Array.from({ length: workerCount }, () => startWorker(redis.url, workers)));
    const log = new PassThrough().resume();
    const [started, used] = [performance.now(), process.cpuUsage()];
    const run = await runConfig(config, {
      folder,
      base: folder,
      threads: 1,
      redis: redis.url,
      log,
    });
    const { user, system } = process.cpuUsage(used);
    const failure = run.rows.flatMap(({ cells }) => cells).find(({ error }) => error);
    if (failure) throw new Error(`A cell failed: ${failure.error}`);
    return { seconds: (performance.now() - started) / 1000, clientSeconds: (user + system) / 1e6 };
  } finally {
    await Promise.all(workers.map((worker) => worker.kill("SIGKILL") && once(worker, "exit")));
    await redis.close();
  }
}

export const queueSpeed: Suite<typeof options, SpeedRow> = {
  name: "queue-speed",
  description: "the time of a benchmark on two one-thread workers and on one (needs redis-server)",
  cases: ["forests"],
  options,
  async run(_, { cells, rows, trees, runs }, { folder, progress }) {
    await buildCommand();
    const config = parseConfig({
      estimators: [{ name: "causal-forest", options: { trees } }],
      data: [{ design: "smooth-step", rows, columns: 10 }],
      replications: cells,
    });
    const timed: SpeedRow[] = [];
    for (let run = 0; run < runs; run++) {
      for (const workers of WORKER_COUNTS) {
        const seconds = await withScratch(folder, (scratch) => timeRun(config, workers, scratch));
        const row = { workers, ...seconds };
        progress(`workers ${workers}: ${row.seconds.toFixed(2)} s`);
        timed.push(row);
      }
    }
    return WORKER_COUNTS.map((workers) => {
      const own = timed.filter((row) => row.workers === workers);
      return { workers, ...medians(own, ["seconds", "clientSeconds"]) };
    });
  },
  format: (rows) =>
    formatTable(rows, {
      Workers: ({ workers }) => fixed(workers, 0),
      Seconds: ({ seconds }) => fixed(seconds, 2),
      "Speed-up": ({ seconds }) => fixed(rows[0].seconds / seconds, 2),
      "Client's processor seconds": ({ clientSeconds }) => fixed(clientSeconds, 2),
    }),
};
