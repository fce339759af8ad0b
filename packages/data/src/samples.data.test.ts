import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { SAMPLES_FOLDER as samples } from "../../../test/data-folder.js";
import { openFile } from "./node.js";
import { readTable } from "./read-table.js";
import { read, warningsOf } from "./test-support.js";

test.runIf(existsSync(samples)).each([
  ["nslm.csv", 10_391],
  ["lalonde.csv", 445],
  ["card.csv", 3010],
])("%s reads cell for cell as published", async (name, rowCount) => {
  const path = resolve(samples, name);
  // No cell of these files holds a comma, so splitting is a sound reference.
  const lines = readFileSync(path, "utf8").replace(/["\r]/g, "").trim().split("\n");
  const [names, ...rows] = lines.map((line) => line.split(","));
  const cell = (text: string) => (text === "" ? null : Number.isNaN(+text) ? text : +text);
  const expected = names.map((column, at) => [column, rows.map((row) => cell(row[at]))]);
  expect(await read(openFile(path))).toEqual(Object.fromEntries(expected));
  expect((await readTable(openFile(path))).origin?.numbers.at(-1)).toBe(rowCount + 1);
  expect(await warningsOf(openFile(path))).toEqual([]);
});
