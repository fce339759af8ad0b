import { existsSync, readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { installedTasks } from "./installed-tasks.js";

const served = vi.hoisted(() => []);
vi.mock("@causal/core/runtime", async (original) => ({
  ...(await original()),
  serveTasks: (tasks) => served.push(...tasks),
}));

it("lists every task that a worker entry of the toolkit's packages serves", async () => {
  const { dependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url)));
  for (const name of Object.keys(dependencies)) {
    const entry = new URL(`../../${name.replace("@causal/", "")}/src/worker.ts`, import.meta.url);
    if (existsSync(entry)) await import(entry.href);
  }
  expect(served.length).toBeGreaterThan(0);
  expect(new Set(installedTasks())).toEqual(new Set(served));
});

it("adds the tasks that a plugin exports, alone or in an array or object", () => {
  const [one, two, three] = ["a", "b", "c"].map((name) => ({
    name,
    worker: { base: "" },
    run() {},
  }));
  const exports = { one, list: [two], record: { three }, other: null };
  expect(installedTasks([{ name: "mine", exports }])).toEqual([
    ...installedTasks(),
    one,
    two,
    three,
  ]);
});
