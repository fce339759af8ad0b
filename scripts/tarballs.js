import { execSync } from "node:child_process";
import { join } from "node:path";
import { pnpmCommand, ROOT, workspacePackages } from "./workspace.js";

/** The packages that users can install, by name. */
export function publicPackages(root = ROOT) {
  return new Map(
    workspacePackages(root)
      .filter(({ manifest }) => !manifest.private)
      .map((entry) => [entry.manifest.name, entry]),
  );
}

/** These packages and all of ours that they need, directly or not. */
export function withDependencies(names, packages) {
  const needed = new Set(names);
  for (const name of needed) {
    for (const dependency of Object.keys(packages.get(name).manifest.dependencies ?? {})) {
      if (packages.has(dependency)) needed.add(dependency);
    }
  }
  return [...needed];
}

/** Packs built packages into a folder, and gives each name's tarball. */
export function pack(names, folder, packages) {
  const filters = names.map((name) => `--filter ${name}`).join(" ");
  execSync(`${pnpmCommand()} ${filters} pack --pack-destination ${shellWord(folder)}`, {
    cwd: ROOT,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const fileOf = (name) =>
    `${name.slice(1).replace("/", "-")}-${packages.get(name).manifest.version}.tgz`;
  return new Map(names.map((name) => [name, join(folder, fileOf(name))]));
}

/** A path as one word of a command. */
export function shellWord(path) {
  if (/^[\w./:-]+$/.test(path)) return path;
  return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}
