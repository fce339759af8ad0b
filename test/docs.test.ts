// Runs the examples in the documentation on the built packages, which `npm test` brings up to date.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { codeBlocks, stripTypes } from "../scripts/examples.js";
import { binOf } from "../scripts/set-up.js";
import { ROOT, sourceFiles, workspacePackages } from "../scripts/workspace.js";
import { scratchFolder, scratchProject } from "./scratch-project.js";

const pages = [ROOT, ...workspacePackages().map(({ folder }) => folder)]
  .map((folder) => join(folder, "README.md"))
  .concat(sourceFiles(join(ROOT, "docs")).filter((path) => path.endsWith(".md")))
  .filter((path) => existsSync(path))
  .map((path) => {
    const markdown = readFileSync(path, "utf8");
    return {
      name: relative(ROOT, path),
      modules: codeBlocks(markdown, "ts"),
      commands: codeBlocks(markdown, "sh").filter((block) => /^causal /m.test(block)),
    };
  })
  .filter(({ modules, commands }) => modules.length + commands.length > 0);

function expectSuccess(cwd, command, parameters) {
  // The examples get what a user has, and none of the conditions that load sources under test.
  const env = { ...process.env, NODE_OPTIONS: "", NODE: process.execPath, CAUSAL: binOf("cli") };
  const options = { cwd, env, input: "", timeout: 100_000, maxBuffer: 2 ** 28 };
  const { status, stderr, error } = spawnSync(command, parameters, options);
  expect(status, String(error ?? stderr)).toBe(0);
}

test("examples of both kinds are found", () => {
  expect(pages.some(({ modules }) => modules.length > 0)).toBe(true);
  expect(pages.some(({ commands }) => commands.length > 0)).toBe(true);
});

describe.each(pages.map((page) => [page.name, page]))("%s", (_, { modules, commands }) => {
  for (const [index, source] of modules.entries()) {
    test(`TypeScript example ${index + 1} runs`, async () => {
      const project = scratchProject();
      writeFileSync(join(project, "example.js"), await stripTypes(source));
      expectSuccess(project, process.execPath, ["example.js"]);
    });
  }

  if (commands.length > 0) {
    test.skipIf(process.platform === "win32")("the commands run in order", () => {
      const script = ['causal() { "$NODE" "$CAUSAL" "$@"; }', ...commands].join("\n");
      expectSuccess(scratchFolder(), "bash", ["-e", "-o", "pipefail", "-c", script]);
    });
  }
});
