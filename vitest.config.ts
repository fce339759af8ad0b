import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const hook = new URL("./scripts/source-hook.js", import.meta.url).href;
const browser = "**/*.browser.test.ts";
const redis = "**/*.redis.test.ts";
const data = "**/*.data.test.ts";
const mocked = "**/*.mocked.test.ts";

function project(name: string, include: string, exclude: string[] = [], isolate = true) {
  return {
    extends: true as const,
    test: { name, isolate, include: [include], exclude: ["**/node_modules/**", ...exclude] },
  };
}

export default defineConfig({
  ssr: { resolve: { conditions: ["causal-source", "module", "node"] } },
  test: {
    execArgv: ["--conditions=causal-source", "--import", hook],
    // Vitest leaves one core idle, which on two cores doubles the time.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      // Loading and compiling the packages for each file would take a third of the time.
      project("unit", "**/*.test.ts", [browser, data, redis, mocked], false),
      project("mocked", mocked),
      project("browser", browser),
      project("data", data),
      project("redis", redis),
    ],
  },
});
