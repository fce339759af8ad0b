// These scripts run before anything is installed, so they use only what comes with Node.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const SCOPE = "@causal/";

export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** The pinned pnpm, whether or not it is installed yet. */
export function pnpmCommand() {
  return `npx --yes ${readManifest(ROOT).packageManager}`;
}

/** Installs the workspace without asking anything. */
export function installCommand(lockfileFlag) {
  return `${pnpmCommand()} install ${lockfileFlag} --prod=false --config.confirmModulesPurge=false`;
}

/** Every package and app, as its folder and manifest. */
export function workspacePackages(root = ROOT) {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ folder, manifest: readManifest(folder) }));
}

/** The files under a folder, without hidden ones and what is installed or built from the others. */
export function sourceFiles(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^(\..*|node_modules|dist|generated)$/.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourceFiles(path) : [path];
    });
}
