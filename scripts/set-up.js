import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { installCommand, ROOT, sourceFiles, workspacePackages } from "./workspace.js";

// Inside node_modules, so that deleting what is installed also deletes the record of it.
const STAMPS = join(ROOT, "node_modules", ".causal");
const LOCK = join(ROOT, ".turbo", "set-up.lock");

/**
 * Installs, and builds an app with its dependencies or else everything. A step is skipped while
 * what it read and what it made are unchanged. Nothing is written to standard output, and a
 * failure ends the process.
 */
export async function setUp(app) {
  const steps = [installStep(), buildStep(app)];
  if (steps.every(isDone)) return;
  await takeLock();
  const succeeded = steps.every((step) => isDone(step) || perform(step));
  rmSync(LOCK, { force: true });
  if (!succeeded) process.exit(1);
}

/** Sets an app up and becomes it, in the folder that npm was called from. */
export async function launch(app, parameters) {
  await setUp(app);
  process.chdir(process.env.INIT_CWD ?? ".");
  process.argv = [process.execPath, binOf(app), ...parameters];
  await import(pathToFileURL(binOf(app)).href);
}

export function binOf(app) {
  return join(ROOT, "apps", app, "dist", "bin.js");
}

function installStep() {
  const folders = workspacePackages().map(({ folder }) => folder);
  return {
    name: "install",
    label: "Installing dependencies",
    command: installCommand("--frozen-lockfile"),
    inputs: () => [
      join(ROOT, "pnpm-lock.yaml"),
      ...[ROOT, ...folders].map((folder) => join(folder, "package.json")),
    ],
    outputs: () => folders.map((folder) => existsSync(join(folder, "node_modules"))),
  };
}

function buildStep(app) {
  const folders = workspacePackages().map(({ folder }) => folder);
  const shared = ["pnpm-lock.yaml", "tsconfig.base.json", "tsup.config.ts", "turbo.json"];
  const made = folders.flatMap((folder) => [join(folder, "dist"), join(folder, "src/generated")]);
  return {
    name: "build",
    scope: app,
    environment: { CAUSAL_SKIP_TYPES: app && "1" },
    label: "Building",
    command: `turbo run build --output-logs=errors-only${app ? ` --filter=@causal/${app}` : ""}`,
    inputs: () => [
      ...shared.map((name) => join(ROOT, name)),
      ...folders.flatMap(sourceFiles).filter((path) => !/\.(test\.ts|md)$/.test(path)),
    ],
    outputs: () => made.map((folder) => existsSync(folder) && readdirSync(folder)),
  };
}

function hashFiles(paths) {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(`\0${path}\0`).update(readFileSync(path));
  return hash.digest("hex");
}

function stamp(step, scope, inputs) {
  return JSON.stringify([process.platform, process.arch, scope, inputs, step.outputs()]);
}

/** A step done for everything, which has no scope, is also done for each app. */
function isDone(step) {
  const recorded = readIfPresent(join(STAMPS, step.name));
  const inputs = hashFiles(step.inputs());
  return [step.scope, undefined].some((scope) => recorded === stamp(step, scope, inputs));
}

function perform(step) {
  console.error(`${step.label}…`);
  const inputs = hashFiles(step.inputs());
  // A build that fails halfway must not pass for the last good one when the edit is undone.
  rmSync(join(STAMPS, step.name), { force: true });
  const { status, stdout, stderr, error } = spawnSync(step.command, {
    cwd: ROOT,
    shell: true,
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
    env: {
      ...process.env,
      ...step.environment,
      PATH: [join(ROOT, "node_modules", ".bin"), process.env.PATH].join(delimiter),
      TURBO_TELEMETRY_DISABLED: "1",
      // `npm start --silent` would otherwise hide the reason for a failure too.
      npm_config_loglevel: "warn",
    },
  });
  if (status !== 0) {
    console.error(`${error ?? stdout + stderr}\n${step.label} failed: ${step.command}`);
    return false;
  }
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(join(STAMPS, step.name), stamp(step, step.scope, inputs));
  return true;
}

/** Both ends of a pipe such as `npm start … | npm start …` set up at the same moment. */
async function takeLock() {
  mkdirSync(join(LOCK, ".."), { recursive: true });
  for (let waits = 0; ; waits++) {
    try {
      return writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
    }
    await sleep(200);
    const owner = Number(readIfPresent(LOCK));
    if (!isRunning(owner)) rmSync(LOCK, { force: true });
    else if (waits === 0) console.error(`Waiting for process ${owner}, which holds ${LOCK}…`);
  }
}

function isRunning(processId) {
  try {
    return processId > 0 && processId !== process.pid && process.kill(processId, 0);
  } catch {
    return false;
  }
}

function readIfPresent(path) {
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}
