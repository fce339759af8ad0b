import { execFileSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  rmdirSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { readFile } from "node:fs/promises";
import { Writable } from "node:stream";
import { expect, test } from "vitest";
import { checkDestination } from "./destination.js";
import { causal, snapshot, useScratchFolder } from "./harness.fixture.js";
import { writeFiles } from "./output-files.js";
import { pour } from "./terminal.js";

useScratchFolder();

function write(files, signal = new AbortController().signal, stale = []) {
  const outputs = Object.entries(files).map(([path, chunks]) => ({
    destination: checkDestination(path, []),
    chunks,
  }));
  return writeFiles(outputs, signal, stale);
}

function* halfway(event) {
  yield "half";
  event();
  yield "way";
}

test("a failure in the last file leaves the first as it was, and no new folder", async () => {
  writeFileSync("a", "old");
  const before = snapshot();
  const chunks = halfway(() => {
    throw new Error("disk full");
  });
  await expect(write({ a: ["new"], "deep/er/b": chunks })).rejects.toThrow("disk full");
  expect(snapshot()).toEqual(before);
});

test("when a file cannot be put in place, those before it are taken back", async () => {
  writeFileSync("a", "old");
  writeFileSync("stale", "old");
  const before = snapshot();
  const files = { a: ["new"], b: ["new"], c: halfway(() => mkdirSync("c")) };
  await expect(write(files, undefined, ["stale"])).rejects.toMatchObject({ syscall: "rename" });
  rmdirSync("c");
  expect(snapshot()).toEqual(before);
});

test("everything is cleaned up by the time an abort returns", async () => {
  const controller = new AbortController();
  const seen = [];
  const chunks = halfway(() => {
    controller.abort();
    seen.push(snapshot());
  });
  await expect(write({ a: ["new"], b: chunks }, controller.signal)).rejects.toThrow(/abort/);
  expect([...seen, snapshot()]).toEqual([{}, {}]);
});

test.skipIf(process.platform === "win32")("links and permissions outlive a rewrite", async () => {
  writeFileSync("private", "old", { mode: 0o600 });
  symlinkSync("private", "link");
  await write({ link: ["new"] });
  expect(lstatSync("link").isSymbolicLink()).toBe(true);
  expect(readFileSync("private", "utf8")).toBe("new");
  expect(statSync("private").mode & 0o777).toBe(0o600);
  expect(Object.keys(snapshot())).toEqual(["link", "private"]);
});

test.skipIf(process.platform === "win32")("a named pipe is written to, not replaced", async () => {
  execFileSync("mkfifo", ["pipe"]);
  const [received] = await Promise.all([readFile("pipe", "utf8"), write({ pipe: ["a", "b"] })]);
  expect(received).toBe("ab");
  expect(statSync("pipe").isFIFO()).toBe(true);
});

test.skipIf(!existsSync("/dev/full"))("a full disk is named as the cause", async () => {
  expect(await causal("simulate smooth-step --rows 10 --out /dev/full")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: Cannot write "\/dev\/full": the disk is full\./),
  });
});

test("an output that takes everything at once still lets a signal's handler run", async () => {
  let isHeard = false;
  setImmediate(() => {
    isHeard = true;
  });
  await pour(new Writable({ write: (_, __, done) => done() }), ["a", "b"]);
  expect(isHeard).toBe(true);
});

test("only the day-old partial file of a process that has gone is swept away", async () => {
  const gone = 2 ** 30;
  const leave = (owner, letters, file, hours) => {
    const folder = `.causal-${owner}-${letters}`;
    mkdirSync(folder);
    writeFileSync(`${folder}/${file}`, "half");
    const time = new Date(Date.now() - hours * 3_600_000);
    for (const path of [`${folder}/${file}`, folder]) utimesSync(path, time, time);
    return folder;
  };
  const folders = [
    leave(gone, "oldone", "fresh", 25),
    leave(gone, "recent", "fresh", 1),
    leave(gone, "backup", "backup", 25),
    leave(process.pid, "living", "fresh", 25),
  ];
  await write({ a: ["new"] });
  expect(folders.map((folder) => existsSync(folder))).toEqual([false, true, true, true]);
});
