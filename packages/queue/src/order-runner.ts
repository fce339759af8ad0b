import { totalmem } from "node:os";
import { type Executor, isCausalError, type Task } from "@causal/core/runtime";
import type { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import { mismatch, THIS_WORKER } from "./installed.js";
import { hashOf, pack, unpack } from "./parcel.js";
import {
  addressee,
  type BlobName,
  type Failure,
  ORDER_FORMAT,
  type Order,
  orderSchema,
  type TaskName,
} from "./protocol.js";
import { RunStore } from "./run-store.js";

const CANCEL_POLL_MILLISECONDS = 250;
const CACHE_MILLISECONDS = 60_000;
const CACHE_SHARE_OF_MEMORY = 1 / 8;

type Download = Promise<Uint8Array | undefined>;

/** Turns an order into a reply. It writes nothing else, so an order is safe to run twice. */
export class OrderRunner {
  private isStopped = false;
  private readonly running = new Set<() => void>();
  private readonly blobs = new LRUCache<string, Download>({
    maxSize: Math.floor(totalmem() * CACHE_SHARE_OF_MEMORY),
    ttl: CACHE_MILLISECONDS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  constructor(
    private readonly redis: Redis,
    private readonly executor: Executor,
    private readonly findTask: (name: TaskName) => Task,
    private readonly notify: (notice: string) => void,
  ) {}

  /** An order that is not wanted, or whose data is lost, gets no reply. Its client sends it again. */
  async answer(format: string, data: unknown): Promise<void> {
    let order: Order;
    let task: Task;
    try {
      order = readOrder(format, data);
      task = this.findTask(order.task);
    } catch (error) {
      this.notify((error as Error).message);
      return this.giveUp(data, (error as Error).message);
    }
    const store = new RunStore(this.redis, order.run);
    if (!(await store.isWanted(order.job))) return;
    const [shared, input] = await Promise.all(
      [order.shared, order.input].map((parcel) =>
        Promise.all(parcel.map((blob) => this.download(store, blob))),
      ),
    );
    if (!isWhole(shared) || !isWhole(input)) return;

    const unwanted = new AbortController();
    const poll = setInterval(async () => {
      if (this.redis.status !== "ready") return;
      if (!(await store.isWanted(order.job).catch(() => true))) unwanted.abort();
    }, CANCEL_POLL_MILLISECONDS);
    const stop = (): void => unwanted.abort();
    this.running.add(stop);
    const { signal } = unwanted;
    let bytes: Uint8Array;
    try {
      if (this.isStopped) return;
      const inputs = [unpack(input) as never];
      const [output] = await this.executor.map(task, unpack(shared) as never, inputs, { signal });
      [bytes] = pack(output, Infinity);
    } catch (error) {
      return signal.aborted ? undefined : store.reply({ id: order.id, failure: describe(error) });
    } finally {
      clearInterval(poll);
      this.running.delete(stop);
    }
    const name = `output:${crypto.randomUUID()}`;
    await store.write(name, bytes);
    await store.reply({ id: order.id, output: { name, size: bytes.length } });
  }

  /** Tells the sender of an order that the queue cannot run it. */
  async giveUp(data: unknown, message: string): Promise<void> {
    const { data: sender } = addressee.safeParse(data);
    if (!sender) return;
    const failure = { message, code: "worker-failed", isFatal: true } as const;
    await new RunStore(this.redis, sender.run).reply({ id: sender.id, failure });
  }

  stop(): void {
    this.isStopped = true;
    for (const stop of this.running) stop();
    this.blobs.clear();
  }

  private download(store: RunStore, { hash, size }: BlobName): Download {
    const fetch = async (): Download => {
      let isSound = false;
      try {
        const bytes = await store.read(hash, size);
        isSound = bytes !== undefined && hashOf(bytes) === hash;
        return isSound ? bytes : undefined;
      } finally {
        if (!isSound) this.blobs.delete(hash);
      }
    };
    const cached = this.blobs.get(hash);
    if (cached) return cached;
    const download = fetch();
    this.blobs.set(hash, download, { size: Math.max(1, size) });
    return download;
  }
}

function readOrder(format: string, data: unknown): Order {
  const { data: order } = orderSchema.safeParse(data);
  if (order && format === ORDER_FORMAT) return order;
  throw mismatch("cannot read a task from another version of causal");
}

function isWhole(parts: readonly (Uint8Array | undefined)[]): parts is Uint8Array[] {
  return !parts.includes(undefined);
}

function describe(error: unknown): Failure {
  const { message = String(error), stack } = Object(error) as Partial<Error>;
  if (!isCausalError(error)) return { message, stack };
  if (error.code !== "worker-failed") return { message, code: error.code };
  // The thread executor's own remedy, to run without threads, does not exist here.
  const cause = String((error.cause as Error)?.message ?? error.cause).replace(/\.$/, "");
  return { message: `${THIS_WORKER} lost a thread: ${cause}.`, code: error.code, cause };
}
