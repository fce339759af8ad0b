import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { taskFinder } from "./installed.js";
import { nameTask } from "./task-name.js";

/** A task of a package that is installed in a folder of its own. */
function install({ version = "1.0.0", code = "1", manifest = { files: ["dist"] } } = {}) {
  const root = mkdtempSync(join(tmpdir(), "causal-package-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "dist"));
  writeFileSync(join(root, "package.json"), JSON.stringify({ name: "mine", version, ...manifest }));
  writeFileSync(join(root, "dist/index.js"), "");
  writeFileSync(join(root, "dist/chunk.js"), code);
  const base = pathToFileURL(join(root, "dist/index.js")).href;
  return { name: "grow", worker: { base }, run: () => 1 };
}

it("finds a task by package and name, wherever the package is installed", () => {
  const task = install();
  const name = nameTask(install());
  expect(name).toEqual({
    package: "mine",
    version: expect.stringMatching(/^1.0.0\+/),
    name: "grow",
    node: Number.parseInt(process.versions.node, 10),
  });
  expect(taskFinder([task])(name)).toBe(task);
});

it("refuses another version, and other code under the same number", () => {
  const find = taskFinder([install()]);
  expect(() => find(nameTask(install({ version: "1.1.0" })))).toThrow(/1\.0\.0.*"mine".*1\.1\.0/);
  expect(() => find(nameTask(install({ code: "2" })))).toThrow("Install the same version");
});

it("refuses a run on another major version of Node", () => {
  const task = install();
  expect(() => taskFinder([task])({ ...nameTask(task), node: 18 })).toThrow("run has Node 18");
});

it("refuses a task whose code was changed or removed after the worker started", () => {
  for (const change of [(path) => writeFileSync(path, "2"), rmSync]) {
    const task = install();
    const find = taskFinder([task]);
    change(new URL(task.worker.base));
    expect(() => find(nameTask(task))).toThrow('has had "mine" changed since it started');
  }
});

it("names a plugin that is a loose file after the file, and not after the project around it", () => {
  expect(nameTask(install({ manifest: {} })).package).toBe("index.js");
});
