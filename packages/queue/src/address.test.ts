import { afterEach, expect, it, vi } from "vitest";
import { parseAddress } from "./address.js";
import { queueExecutor, startWorker } from "./node.js";

afterEach(() => vi.unstubAllEnvs());

it("reads the user, a percent-encoded password, the database and TLS", () => {
  expect(parseAddress("rediss://ann:p%2Fq@redis.example:7000/3")).toEqual({
    place: "redis.example:7000",
    options: {
      ...{ host: "redis.example", port: 7000, db: 3, username: "ann", password: "p/q" },
      tls: { servername: "redis.example" },
    },
  });
  expect(parseAddress("redis://[::1]").options).toEqual({ host: "::1", port: 6379, db: 0 });
});

it("has no default address, but takes one from the environment", () => {
  vi.stubEnv("CAUSAL_REDIS_URL", "");
  expect(() => parseAddress()).toThrow("Give one, or set CAUSAL_REDIS_URL");
  vi.stubEnv("CAUSAL_REDIS_URL", "redis://redis.example:1");
  expect(parseAddress().place).toBe("redis.example:1");
  expect(() => parseAddress("")).toThrow("has no URL");
});

it.each([
  "secret",
  "redis://",
  "http://:secret@redis.example",
  "redis://:sec/ret@redis.example",
  "redis://ann:1#secret@redis.example",
  "redis://:secret%@redis.example",
  "redis://redis.example?password=secret",
  "rediss://:secret@redis.example?ca=absent.pem",
])("refuses %s without repeating it", (url) => {
  const refusal = { code: "invalid-option", message: expect.not.stringMatching(/sec.?ret/) };
  expect(() => parseAddress(url)).toThrow(expect.objectContaining(refusal));
});

it("does not repeat a URL that is given in place of the options", async () => {
  for (const start of [queueExecutor, startWorker]) {
    const { message } = await start("redis://:secret@redis.example").catch((error) => error);
    expect(message).toContain("{ redis: URL }");
    expect(message).not.toContain("secret");
  }
});
