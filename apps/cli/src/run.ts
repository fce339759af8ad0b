import { type ErrorCode, hideRedisUrls, isCausalError, printable } from "@causal/core/runtime";
import { CommanderError } from "commander";
import { showAsFlags } from "./flags.js";
import { createProgram } from "./program.js";
import type { Terminal } from "./terminal.js";

const EXIT = { success: 0, failure: 1, badInput: 2 };

/** Every other code blames something that the user gave. */
const FAILURES: readonly ErrorCode[] = ["cancelled", "worker-failed"];

const NO_ROOM: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than the system allows",
};

/** Runs one command line, and gives its exit code. */
export async function run(parameters: readonly string[], terminal: Terminal): Promise<number> {
  const program = createProgram(terminal);
  const report = (text: string): unknown =>
    terminal.stderr.write(`error: ${printable(hideRedisUrls(text))}\n`);
  try {
    await program.parseAsync(parameters, { from: "user" });
    return EXIT.success;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode ? EXIT.badInput : EXIT.success;
    if (isCausalError(error)) {
      const command = program.commands.find((candidate) => candidate.name() === program.args[0]);
      report(showAsFlags(error.message, command ?? program));
      return FAILURES.includes(error.code) ? EXIT.failure : EXIT.badInput;
    }
    const { code = "", syscall, path, message, stack } = Object(error) as NodeJS.ErrnoException;
    // The reader has all it wants, as with `| head`.
    if (code === "EPIPE") return EXIT.success;
    if (Object.hasOwn(NO_ROOM, code)) {
      const place = path === undefined ? "to standard output" : JSON.stringify(path);
      report(`Cannot write ${place}: ${NO_ROOM[code]}. Make room, or choose another --out.`);
    } else {
      // Only a bug needs its stack.
      report(syscall ? message : (stack ?? String(error)));
    }
    return EXIT.failure;
  }
}
