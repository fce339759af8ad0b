import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect, test, vi } from "vitest";
import { checkDestination } from "./destination.js";
import { useScratchFolder } from "./harness.fixture.js";
import { writeFiles } from "./output-files.js";

const onRename = vi.hoisted(() => vi.fn());
vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  const renameSync = (from: string, to: string) => {
    onRename();
    fs.renameSync(from, to);
  };
  return { ...fs, renameSync };
});

useScratchFolder();

const OLD = { a: "old", b: "old", c: "old", stale: "old" };

/** The files that stand in folders of this name, by their own names. */
function filesIn(folder: string) {
  const paths = readdirSync(".", { recursive: true, encoding: "utf8" }).filter(
    (path) => basename(dirname(path)) === folder && statSync(path).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [basename(path), readFileSync(path, "utf8")]));
}

function replace() {
  for (const [name, text] of Object.entries(OLD)) writeFileSync(name, text);
  const files = ["a", "b", "c", "d"].map((name) => ({
    destination: checkDestination(name, []),
    chunks: ["new"],
  }));
  return writeFiles(files, new AbortController().signal, ["stale"]);
}

test("a kill before any rename leaves the files of one run, and the earlier run recoverable", async () => {
  const moments = [];
  onRename.mockImplementation(() => moments.push([filesIn("."), filesIn("backup")]));
  await replace();
  expect(moments.map(([standing]) => standing)).toEqual([
    OLD,
    { a: "old", b: "old", c: "old" },
    { a: "old", b: "old" },
    { a: "old" },
    { a: "new" },
    { a: "new", b: "new" },
    { a: "new", b: "new", c: "new" },
  ]);
  for (const [standing, backups] of moments) expect({ ...standing, ...backups }).toEqual(OLD);
});

test.each([0, 1, 2, 3, 4, 5, 6])("when rename %i fails, the earlier run is whole", async (step) => {
  let count = 0;
  onRename.mockImplementation(() => {
    if (count++ === step) throw new Error("locked");
  });
  await expect(replace()).rejects.toThrow("locked");
  expect([filesIn("."), filesIn("backup")]).toEqual([OLD, {}]);
});
