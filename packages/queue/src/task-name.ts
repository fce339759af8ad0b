import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { Task, WorkerEntry } from "@causal/core/runtime";
import { hashOf } from "./parcel.js";
import type { TaskName } from "./protocol.js";

interface Manifest {
  readonly name?: string;
  readonly version?: string;
  readonly files?: readonly string[];
  readonly dependencies?: Readonly<Record<string, string>>;
}

type Origin = Pick<TaskName, "package" | "version">;

const DIGITS = 8;
const NODE = Number.parseInt(process.versions.node, 10);

/** The code of each module as it was when first named, which is the code that this process runs. */
const loaded = new Map<string, Origin>();

/** What a task is called on every machine, wherever it is installed. It must have a worker entry. */
export function nameTask({ name, worker }: Task, origins = loaded): TaskName {
  return { ...originOf(fileURLToPath((worker as WorkerEntry).base), origins), name, node: NODE };
}

/**
 * Two checkouts can have one version number and different code, so the version ends in a hash of
 * the built code and of the causal packages below it. A module of no package goes by its file's name.
 */
function originOf(module: string, origins: Map<string, Origin>): Origin {
  const known = origins.get(module);
  if (known) return known;
  const { root, manifest } = findManifest(dirname(module));
  const { name = basename(module), version = "0.0.0", files, dependencies } = manifest;
  const folder = dirname(module);
  const code = files?.includes(relative(root, folder)) ? scriptsIn(folder) : [module];
  const below = Object.keys(dependencies ?? {})
    .filter((dependency) => dependency.startsWith("@causal/"))
    .flatMap((dependency) => mainModule(dependency, module) ?? [])
    .map((main) => originOf(main, origins).version);
  const hashes = code.map((path) => hashOf(readFileSync(path)));
  const build = hashOf(Buffer.from([...hashes, ...below].join())).slice(0, DIGITS);
  const origin = { package: name, version: `${version}+${build}` };
  origins.set(module, origin);
  return origin;
}

/** A manifest without `files` is that of a user's own project, which differs between machines. */
function findManifest(root: string): { root: string; manifest: Manifest } {
  const path = join(root, "package.json");
  if (!existsSync(path)) {
    return dirname(root) === root ? { root, manifest: {} } : findManifest(dirname(root));
  }
  const manifest: Manifest = JSON.parse(readFileSync(path, "utf8"));
  return { root, manifest: manifest.files ? manifest : {} };
}

function scriptsIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.[cm]?js$/.test(file))
    .sort()
    .map((file) => join(folder, file));
}

/** An app, or a package for Node alone, has none. No task computes with those. */
function mainModule(name: string, from: string): string | undefined {
  try {
    return createRequire(from).resolve(name);
  } catch {
    return undefined;
  }
}
