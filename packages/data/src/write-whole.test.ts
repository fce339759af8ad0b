import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "./datasets/files.fixture.js";

test.skipIf(process.platform === "win32")("a file that fits only in part replaces nothing", () => {
  const folder = scratch({ result: "old" });
  const script = `import { writeWhole } from "${new URL("./write-whole.ts", import.meta.url)}";
    await writeWhole(process.argv[1], new Uint8Array(4e6));`;
  const node = [process.execPath, "--import", "tsx", "--input-type=module", "-e", script];
  const capped = ["-c", 'ulimit -f 2048; exec "$@"', "sh", ...node, join(folder, "result")];
  expect(spawnSync("sh", capped, { encoding: "utf8" }).stderr).toMatch(/EFBIG/);
  expect(readdirSync(folder)).toEqual(["result"]);
  expect(readFileSync(join(folder, "result"), "utf8")).toBe("old");
});
