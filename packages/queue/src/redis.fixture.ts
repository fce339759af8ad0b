import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished, vi } from "vitest";
import {
  type QueueExecutor,
  type QueueOptions,
  type QueueWorker,
  queueExecutor,
  type ScratchRedis,
  startScratchRedis,
  startWorker,
  type WorkerOptions,
} from "./node.js";
import { tasks } from "./tasks.fixture.js";

// Each of these lasts as long as the test.

export async function server(
  ...settings: Parameters<typeof startScratchRedis>
): Promise<ScratchRedis> {
  const redis = await startScratchRedis(...settings);
  onTestFinished(redis.close);
  return redis;
}

export async function worker(
  redis: string,
  options?: Partial<WorkerOptions>,
): Promise<QueueWorker> {
  const running = await startWorker({ redis, tasks, threads: 1, ...options });
  onTestFinished(running.close);
  return running;
}

export async function client(redis: string, options?: QueueOptions): Promise<QueueExecutor> {
  const executor = await queueExecutor({ redis, ...options });
  onTestFinished(executor.close);
  return executor;
}

export function inspector(url: string): Redis {
  const redis = new Redis(url).on("error", () => {});
  onTestFinished(() => redis.disconnect());
  return redis;
}

/** The URL of a link to a server, on which what the caller sends is slow. */
export async function slowLink({ port }: ScratchRedis, bytesPerSecond: number): Promise<string> {
  const link = createServer((near) => {
    const far = connect(port, "127.0.0.1").on("error", () => {});
    far.pipe(near).on("error", () => {});
    near.on("close", () => far.destroy());
    near.on("data", (bytes) => {
      far.write(bytes);
      near.pause();
      setTimeout(() => near.resume(), (1000 * bytes.length) / bytesPerSecond);
    });
  });
  await once(link.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void link.close());
  return `redis://127.0.0.1:${(link.address() as AddressInfo).port}`;
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "causal-queue-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function eventually(check: () => unknown): Promise<unknown> {
  return vi.waitFor(check, { timeout: 30_000 });
}

interface Gate {
  readonly path: string;
  started(): string[];
  reached(count?: number): Promise<unknown>;
  open(): void;
}

/** What the task `block` waits at. */
export function gate(): Gate {
  const path = join(scratchFolder(), "log");
  const started = (): string[] =>
    existsSync(path) ? readFileSync(path, "utf8").trim().split("\n") : [];
  return {
    path,
    started,
    reached: (count = 1) => eventually(() => expect(started()).toHaveLength(count)),
    open: () => writeFileSync(`${path}.gate`, ""),
  };
}
