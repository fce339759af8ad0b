import { fileURLToPath } from "node:url";

// This module is one folder below the app's root, both as source and when built.
const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Results, stored cells and the peer environment go here unless another folder is named. */
export const DEFAULT_FOLDER: string = fromHere("../../../.bench");

export const FROZEN_MODELS: string = fromHere("../../../packages/toolkit/fixtures/format-1");
export const FROZEN_POLICIES: string = fromHere("../../../packages/policy/fixtures/format-1");

export const PEER_SCRIPTS: string = fromHere("../peers");

export const BIN: string = fromHere("./bin.js");

/** The causal command, and the script that builds it if need be and then runs it. */
export const COMMAND: string = fromHere("../../cli/dist/bin.js");
export const START: string = fromHere("../../../scripts/start.js");

/** The command with which the app runs our side of one job. */
export const JOB_COMMAND = "job";
/** The command with which it runs fuzz cases under a memory cap. */
export const FUZZ_COMMAND = "fuzz-cases";

export const WORKER = { base: import.meta.url, path: "./worker.js" } as const;

/** The module that holds all the code of a cell. It is also the plugin for `causal worker`. */
export const WORKER_MODULE: string = fromHere(WORKER.path);
