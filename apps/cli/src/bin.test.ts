import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { fileURLToPath, pathToFileURL } from "node:url";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import {
  causal,
  FIT,
  PLUGIN,
  ROLES,
  snapshot,
  trial,
  useScratchFolder,
} from "./harness.fixture.js";

const BIN = fileURLToPath(new URL("./bin.ts", import.meta.url));
const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

useScratchFolder();
beforeEach(async () => {
  writeFileSync("trial.csv", trial());
  await causal(`${FIT} --out .`);
});

/** `shell` is a line of sh in which "$@" is the command. */
function start(line, more = [], stdin: "pipe" | number = "pipe", shell = "") {
  const node = [process.execPath, "--conditions=causal-source", "--import", TSX, BIN];
  const [program, ...leading] = shell ? ["sh", "-c", shell, "sh", ...node] : node;
  const stdio = [stdin, "pipe", "pipe"];
  const child = spawn(program, [...leading, ...line.split(" "), ...more], { stdio });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "exit"), text(child.stderr)]).then(
    ([[code, signal], stderr]) => ({ code, signal, stderr }),
  );
  return { child, ended };
}

test("a reader that leaves early is no error", async () => {
  const { child, ended } = start("simulate smooth-step --rows 100000");
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ended).toEqual({ code: 0, signal: null, stderr: "" });
});

test("a file given as standard input is not overwritten either", async () => {
  const { ended } = start("predict model.causal - --out trial.csv", [], openSync("trial.csv", "r"));
  expect(await ended).toMatchObject({ code: 2, stderr: expect.stringMatching(/is an input/) });
});

test("a mistake ends the command although its input is still open", async () => {
  const { child, ended } = start(`fit - ${ROLES} --weights none`);
  child.stdin.on("error", () => {}).write(trial(20_000));
  expect(await ended).toMatchObject({ code: 2, stderr: expect.stringMatching(/"none"/) });
});

describe.skipIf(process.platform === "win32")("a disk that fills up", () => {
  // The limit is in blocks of 512 or 1,024 bytes, and leaves room for the files that tsx caches.
  const LIMIT = "ulimit -f 2048";

  test("leaves the earlier file whole, and is named with the cause", async () => {
    const before = snapshot();
    const line = "simulate smooth-step --rows 10000 --out effects.csv";
    expect(await start(line, [], "pipe", `${LIMIT}; exec "$@"`).ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: Cannot write ".*effects.csv": the file is larger/),
    });
    expect(snapshot()).toEqual(before);
  });

  test("is noticed in the last piece of standard output", async () => {
    const fill = `trap "" XFSZ; cat /dev/zero > full 2> /dev/null; tail -c +10 full > nearly`;
    const { ended } = start("simulate", [], "pipe", `${LIMIT}; ${fill}; exec "$@" >> nearly`);
    expect(await ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/standard output/),
    });
  });
});

describe.skipIf(process.platform === "win32")("a signal", () => {
  const cancelled = { code: null, signal: "SIGINT", stderr: "Cancelled.\n" };

  test("during a fit leaves earlier results whole", async () => {
    const before = snapshot();
    const line = `fit - ${ROLES} --estimator fixed --set fault=stall --out .`;
    const { child, ended } = start(line, ["--plugin", PLUGIN]);
    child.stdin.end(trial());
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await ended).toEqual(cancelled);
    expect(snapshot()).toEqual(before);
  });

  test("in the middle of a file leaves nothing behind", async () => {
    const before = snapshot();
    const { child, ended } = start("predict model.causal - --out effects.csv");
    await new Promise((taken) => child.stdin.write(trial(40_000), taken));
    expect(readdirSync(".")).toContainEqual(expect.stringMatching(/^\.causal-/));
    child.kill("SIGTERM");
    expect(await ended).toEqual({ ...cancelled, signal: "SIGTERM" });
    expect(snapshot()).toEqual(before);
  });
});
