// Packs every package, checks the tarballs, and uses them outside the checkout as a user would.
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { codeBlocks, stripTypes } from "./examples.js";
import { pack, publicPackages, withDependencies } from "./tarballs.js";
import { ROOT, sourceFiles } from "./workspace.js";

const USES = join(ROOT, "test", "fixtures", "packed");
const LIMIT_MILLISECONDS = 600_000;
const scratch = mkdtempSync(join(tmpdir(), "causal-packed-"));
const packages = publicPackages();
const tool = (name) => join(ROOT, "node_modules", ".bin", name);

/** It prints only if it fails. */
function run(cwd, command, ...parameters) {
  try {
    execFileSync(command, parameters, { cwd, stdio: "pipe", timeout: LIMIT_MILLISECONDS });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

function makeProject(name, manifest) {
  const project = join(scratch, name);
  mkdirSync(project);
  const text = JSON.stringify({ private: true, type: "module", ...manifest });
  writeFileSync(join(project, "package.json"), text);
  return project;
}

function analyseIn(project) {
  const command = join(project, "node_modules", ".bin", "causal");
  const roles = "--treatment treatment --outcome outcome --covariates x1,x2,x3";
  for (const line of [
    "simulate smooth-step --rows 500 --out trial.csv",
    `analyze trial.csv ${roles} --set effort=quick --out results`,
  ]) {
    run(project, command, ...line.split(" "));
  }
}

function checkTarballs(tarballs) {
  for (const [name, tarball] of tarballs) {
    run(scratch, tool("publint"), "run", "--strict", tarball);
    const { exports } = packages.get(name).manifest;
    if (exports) run(scratch, tool("attw"), tarball, "--profile", "esm-only");
  }
  console.log(`${packages.size} tarballs pass publint, and those with exports attw.`);
}

function checkForestWithNpm(tarballs) {
  const project = makeProject("forest");
  const needed = withDependencies(["@causal/forest"], packages).map((name) => tarballs.get(name));
  run(project, "npm", "install", "--no-audit", "--no-fund", ...needed);
  cpSync(join(USES, "forest.js"), join(project, "use.js"));
  run(project, process.execPath, "use.js");

  const page = `<script type="module">import { causalForest } from "@causal/forest"; console.log(causalForest());</script>`;
  writeFileSync(join(project, "index.html"), page);
  writeFileSync(join(project, "vite.config.js"), 'export default { worker: { format: "es" } };');
  run(project, tool("vite"), "build");
  if (!readdirSync(join(project, "dist", "assets")).some((name) => name.startsWith("worker"))) {
    throw new Error("Vite's build of the forest has no worker.");
  }
  console.log("The forest installs alone with npm, fits on threads, and builds with Vite.");
}

/** A program that loads every entry of a package, and runs its fixture or its README's example. */
async function useOf({ folder, manifest }) {
  const fixture = join(USES, `${basename(folder)}.js`);
  const [example] = existsSync(fixture)
    ? [readFileSync(fixture, "utf8")]
    : codeBlocks(readFileSync(join(folder, "README.md"), "utf8"), "ts");
  if (!example && !manifest.bin) {
    throw new Error(`${manifest.name} needs a ts example in its README, or ${fixture}.`);
  }
  const entries = Object.keys(manifest.exports ?? {}).map(
    (subpath) => `import "${manifest.name}${subpath.slice(1)}";`,
  );
  return [...entries, await stripTypes(example ?? "")].join("\n");
}

/**
 * A project for each package, in one workspace so that one install serves them all. Without hoisting,
 * installed packages lie outside the projects, and each reaches only what it declares. So an example
 * may take its data from another package, which the package under test still cannot load.
 */
async function checkEachAlone(tarballs) {
  const filesOf = (names) =>
    Object.fromEntries(names.map((name) => [name, `file:${tarballs.get(name)}`]));
  const workspace = makeProject("alone", { pnpm: { overrides: filesOf([...packages.keys()]) } });
  writeFileSync(join(workspace, "pnpm-workspace.yaml"), 'packages: ["*"]\nhoist: false\n');
  const projects = new Map();
  for (const [name, entry] of packages) {
    const use = await useOf(entry);
    const dependencies = filesOf([name, ...(use.match(/(?<=from ")@causal\/[\w-]+/g) ?? [])]);
    const project = makeProject(join("alone", basename(entry.folder)), { dependencies });
    writeFileSync(join(project, "use.js"), use);
    projects.set(project, entry.manifest);
  }
  run(workspace, tool("pnpm"), "install", "--prefer-offline");
  for (const [project, { bin }] of projects) {
    if (bin) analyseIn(project);
    else run(project, process.execPath, "use.js");
  }
  console.log(
    `Each of ${packages.size} packages runs with only the dependencies that it declares.`,
  );
}

/** From a repository of the files as they stand, committed or not. */
function checkGitInstall() {
  const repository = join(scratch, "repository");
  for (const path of [...sourceFiles(ROOT), join(ROOT, ".gitignore")]) {
    cpSync(path, join(repository, relative(ROOT, path)));
  }
  const author = ["-c", "user.name=check", "-c", "user.email=check@example.invalid"];
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(repository, "git", ...author, "commit", "--no-gpg-sign", "--message", "Check");
  const project = makeProject("git");
  run(project, "npm", "install", "--no-audit", "--no-fund", `git+${pathToFileURL(repository)}`);
  analyseIn(project);
  console.log("The command installs from git, and analyses a file.");
}

try {
  const tarballs = pack([...packages.keys()], scratch, packages);
  checkTarballs(tarballs);
  checkForestWithNpm(tarballs);
  await checkEachAlone(tarballs);
  checkGitInstall();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
