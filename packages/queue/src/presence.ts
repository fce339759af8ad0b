// Workers announce themselves, because BullMQ's own list needs CLIENT LIST, which some hosts forbid.
import type { Redis } from "ioredis";
import { PREFIX } from "./protocol.js";

/** A sorted set of "threads:id", scored by when each lapses. Redis's clock is the only one read. */
const KEY = `${PREFIX}:workers`;
const NOW = `
  local time = redis.call("TIME")
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;
const ANNOUNCE = `${NOW}
  redis.call("ZADD", KEYS[1], now + ARGV[2], ARGV[1])
  redis.call("ZREMRANGEBYSCORE", KEYS[1], 0, now)
  redis.call("PEXPIREAT", KEYS[1], redis.call("ZRANGE", KEYS[1], -1, -1, "WITHSCORES")[2])`;
const LIST = `${NOW}
  return redis.call("ZRANGEBYSCORE", KEYS[1], now, "+inf")`;

interface Presence {
  announce(milliseconds: number): Promise<unknown>;
  withdraw(): Promise<unknown>;
}

export function presence(redis: Redis, threads: number): Presence {
  const member = `${threads}:${crypto.randomUUID()}`;
  return {
    announce: (milliseconds) => redis.eval(ANNOUNCE, 1, KEY, member, milliseconds),
    withdraw: () => redis.zrem(KEY, member),
  };
}

/** The threads of all workers together. */
export async function countThreads(redis: Redis): Promise<number> {
  const members = (await redis.eval(LIST, 1, KEY)) as string[];
  return members.reduce((sum, member) => sum + Number.parseInt(member, 10), 0);
}
