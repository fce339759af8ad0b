import { CausalError, isCausalError } from "@causal/core/runtime";
import { Redis } from "ioredis";
import type { Address } from "./address.js";

const CONNECT_SECONDS = 5;
const RECONNECT_MILLISECONDS = 250;

/** The first connection fails at once. Later, commands wait while it is made again. */
export async function connect(address: Address): Promise<Redis> {
  const redis = new Redis({
    ...address.options,
    // BullMQ's workers require this, and the executor keeps its own watch on a silent Redis.
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MILLISECONDS,
    keepAlive: 10_000,
    disconnectTimeout: 100,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      // The listener stays, because ioredis prints an error that nobody listens for.
      redis.on("error", reject).once("ready", resolve);
      redis.once("close", () => reject(new Error("it closed the connection")));
      const silence = new Error(`no answer in ${CONNECT_SECONDS} seconds`);
      timer = setTimeout(reject, 1000 * CONNECT_SECONDS, silence);
    });
    return redis;
  } catch (error) {
    redis.disconnect();
    throw explain(error, address);
  } finally {
    clearTimeout(timer);
  }
}

/** Says what went wrong with Redis. The error is not kept as a cause: it may hold the password. */
export function explain(error: unknown, { place, options }: Address): CausalError {
  if (isCausalError(error)) return error;
  const { message, code = "", name } = error as NodeJS.ErrnoException;
  const text = (message || code).replace(/\.$/, "");
  const reason = options.password ? text.replaceAll(options.password, "***") : text;
  if (isRefusedLogin(error as Error)) {
    const problem = options.password ? "refused the user name or password" : "needs a password";
    const remedy = "Put the right one in the URL, as in redis://:PASSWORD@HOST";
    return new CausalError("invalid-option", `Redis at ${place} ${problem}. ${remedy}.`);
  }
  if (/\bOOM\b/.test(text)) {
    return queueFailure(`Redis at ${place} is out of memory. Raise its maxmemory.`);
  }
  if (name === "RangeError") {
    return queueFailure(`A task's data does not fit in memory (${reason}). Use larger machines.`);
  }
  if (name === "ReplyError") {
    return queueFailure(`Redis at ${place} refused a command (${reason}). Check its settings.`);
  }
  const remedy = /CERT|SIGNATURE/.test(code)
    ? "Use the host name that is on its certificate, and name a private authority with ?ca=FILE"
    : "Check that it is running, and that the URL starts with rediss:// if and only if it uses TLS";
  return queueFailure(`Redis at ${place} cannot be reached (${reason}). ${remedy}.`);
}

/** Unlike other failures to connect again, waiting does not mend this one. */
export function isRefusedLogin({ message }: Error): boolean {
  return /^(WRONGPASS|NOAUTH)/.test(message);
}

export function queueFailure(message: string): CausalError {
  return new CausalError("worker-failed", message);
}
