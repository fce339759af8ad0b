import { spawnSync } from "node:child_process";
import { generate, nameProblem } from "./new-estimator/generate.js";
import { installCommand, pnpmCommand, ROOT } from "./workspace.js";

const [name, ...extra] = process.argv.slice(2);
const problem = extra.length > 0 ? "Give one name, with hyphens for spaces." : nameProblem(name);
if (problem) {
  console.error(`${problem}\nUsage: npm run new-estimator -- NAME`);
  process.exit(2);
}

const paths = generate(name);
const commands = [
  installCommand("--no-frozen-lockfile"),
  // Where a line breaks and where an import sorts both depend on the name.
  `${pnpmCommand()} exec biome check --write ${paths.join(" ")}`,
];
console.error("Installing and formatting…");
for (const [index, command] of commands.entries()) {
  const options = { cwd: ROOT, shell: true, encoding: "utf8" };
  const { status, stdout, stderr, error } = spawnSync(command, options);
  if (status === 0) continue;
  console.error(`${error ?? stdout + stderr}\npackages/${name} is written. To finish it, run:`);
  console.error(commands.slice(index).join("\n"));
  process.exit(1);
}

console.log(`Made packages/${name}. Write your method in packages/${name}/src/estimator.ts.

Test it:
  npm test -- packages/${name}/
Benchmark it beside the causal forest:
  npm run bench -- packages/${name}/benchmark.json`);
