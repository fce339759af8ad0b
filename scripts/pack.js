// Packs the named packages with those that they need, and prints the command that installs them.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { setUp } from "./set-up.js";
import { pack, publicPackages, shellWord, withDependencies } from "./tarballs.js";
import { ROOT, SCOPE } from "./workspace.js";

const packages = publicPackages();

function refuse(problem) {
  const choices = [...packages.keys()].map((name) => name.slice(SCOPE.length)).join(", ");
  console.error(`${problem}\nUsage: npm run pack -- PACKAGE… [--out FOLDER]\nPackages: ${choices}`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({ options: { out: { type: "string" } }, allowPositionals: true });
  } catch (error) {
    return refuse(error.message);
  }
}

const { values, positionals } = readArguments();
const names = positionals.map((name) => (name.startsWith(SCOPE) ? name : SCOPE + name));
const unknown = names.find((name) => !packages.has(name));
if (names.length === 0) refuse("Name a package, such as forest.");
if (unknown) refuse(`There is no package ${unknown}.`);

await setUp();
const folder = values.out
  ? resolve(process.env.INIT_CWD ?? ".", values.out)
  : resolve(ROOT, "tarballs");
const tarballs = pack(withDependencies(names, packages), folder, packages);
// npm looks a missing tarball up in the public registry, where the scope is someone else's.
console.error("In your project, run this as one command, and keep the tarballs:\n");
console.log(`npm install ${[...tarballs.values()].map(shellWord).join(" ")}`);
