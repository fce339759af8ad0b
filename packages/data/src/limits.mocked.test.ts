import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { arrowBytes, parquetBytes, xlsxBytes } from "./formats.fixture.js";
import { batchesOf, endless, read } from "./test-support.js";

vi.mock("./limits.js", async (original) => {
  const { READ_LIMITS } = await original<typeof import("./limits.js")>();
  const small = {
    rows: 50_000,
    cells: 120_000,
    labels: 100,
    labelCharacters: 5000,
    documentValues: 1000,
    pieceBytes: 200_000,
  };
  return { READ_LIMITS: { ...READ_LIMITS, ...small } };
});

const numbered = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, row) => `${prefix}${row}\n`).join("");

test.each([
  ["a\n", "1\n".repeat(1000), /50,000 rows/],
  ["a,b,c\n", "1,2,3\n".repeat(1000), /120,000 cells/],
  ["a\n", numbered("id", 200), /100 different texts/],
  ["a\n", numbered("x".repeat(100), 90), /5,000 characters of text/],
  ['{"a": ', "[".repeat(1000), /64 levels of nesting/],
  ['{"a": [', "1,".repeat(1000), /1,000 values/],
  ['[{"a": "', "x".repeat(10_000), /2,000,000 characters/],
  ["PAR1\x15", "x".repeat(10_000), /200,000 bytes/],
])("a table stops at its limits (%#)", async (head, body, message) => {
  await expect(read(endless(head, body))).rejects.toMatchObject({
    code: "too-large",
    message: expect.stringMatching(message),
  });
});

test("a piece that unpacks to too much is refused", async () => {
  const zeros = { a: Array(40_000).fill(0) };
  await expect(read(parquetBytes(zeros, 40_000))).rejects.toThrow(/200,000 bytes in one row group/);
  await expect(read(await xlsxBytes({ a: zeros.a.slice(0, 8000) }))).rejects.toThrow(
    /200,000 bytes when unpacked/,
  );
  for (const bytes of [
    arrowBytes(zeros, "file"),
    arrowBytes(zeros, "stream", true),
    gzipSync(arrowBytes(zeros, "stream")),
  ]) {
    await expect(read(bytes)).rejects.toThrow(/200,000 bytes in one batch/);
  }
});

test("batches have no limit on their total", async () => {
  const batches = await batchesOf(`a\n${"1\n".repeat(130_000)}`);
  expect(batches.reduce((sum, { rowCount }) => sum + rowCount, 0)).toBe(130_000);
});

test.each([
  ["a,b\n", "1,2\n".repeat(1000), /^Reading [\d,]+ rows needs .* Use fewer columns/],
  ['{"a": "', "x".repeat(1000), /^Reading \d+ values? needs .* JSON Lines/],
  ["PK\x03\x04", "x".repeat(1000), /^Reading [\d,]+ bytes needs .* as CSV/],
])("a table stops as soon as it passes the memory (%#)", async (head, body, message) => {
  await expect(read(endless(head, body), { memory: 1e-4 })).rejects.toThrow(message);
});

test("a file that states its length is refused for all of it at once", async () => {
  const bytes = parquetBytes({ a: Array(20_000).fill(0) }, 1000);
  await expect(read(bytes, { memory: 1e-4 })).rejects.toThrow(/^Reading 20,000 rows needs/);
});
