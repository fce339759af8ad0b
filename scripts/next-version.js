// Turns the changesets into the next version and its changelog. It commits and publishes nothing.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withRelease } from "./changelog.js";
import { pnpmCommand, ROOT, readManifest } from "./workspace.js";

const PLAN = "node_modules/.release-plan.json";
const CHANGELOG = join(ROOT, "CHANGELOG.md");

/** Changesets says itself what went wrong. */
function changeset(line) {
  const options = { cwd: ROOT, shell: true, stdio: "inherit" };
  if (spawnSync(`${pnpmCommand()} exec changeset ${line}`, options).status !== 0) process.exit(1);
}

changeset(`status --output ${PLAN}`);
const { changesets, releases } = JSON.parse(readFileSync(join(ROOT, PLAN), "utf8"));
if (releases.length === 0) {
  console.error("There is nothing to release. Record a change with npm run changeset.");
  process.exit(1);
}
const [{ newVersion: version }] = releases;
writeFileSync(CHANGELOG, withRelease(readFileSync(CHANGELOG, "utf8"), version, changesets));
changeset("version");
// The root is no package of the workspace, but npm shows its version for an install from git.
writeFileSync(
  join(ROOT, "package.json"),
  `${JSON.stringify({ ...readManifest(ROOT), version }, null, 2)}\n`,
);
console.log(`The version is now ${version}. Read CHANGELOG.md, and commit.`);
