#!/usr/bin/env node
import { createWriteStream, fstatSync } from "node:fs";
import { run } from "./run.js";
import type { Output } from "./terminal.js";

const { stderr } = process;
// After a plain stat of a pipe, Node 20 stops following the links to pnpm's packages. A bigint one is kept apart.
const isFile = fstatSync(1, { bigint: true }).isFile();
// Node's own stream to a file takes the short write of a full disk for a success.
const stdout = isFile ? createWriteStream("", { fd: 1 }) : process.stdout;
const interrupted = new AbortController();

// A failed write also reaches the callback of whoever made it, and is dealt with there.
for (const stream of [stdout, stderr] as Output[]) stream.on("error", () => {});

/** Aborting cleans up at once. Dying by the signal itself then stops a calling shell script too. */
function interrupt(signal: NodeJS.Signals): void {
  interrupted.abort();
  stderr.write("Cancelled.\n");
  process.off(signal, interrupt).kill(process.pid, signal);
}
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, interrupt);

process.exitCode = await run(process.argv.slice(2), { stdout, stderr, signal: interrupted.signal });
