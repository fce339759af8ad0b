import { encode, fitEncoding } from "@causal/core";
import { describe, expect, test } from "vitest";
import { learnedTypes } from "./read-options.js";
import { readBatches, readTable } from "./read-table.js";
import { batchesOf, columnFile, endless, joinColumn, read } from "./test-support.js";

const many = (cell: string) => Array(20_000).fill(cell);

test("batches hold the rows and lines of the whole table", async () => {
  const rows = Array.from({ length: 40_000 }, (_, row) => `${row / 8},${"abc"[row % 3]}\n`);
  const file = `x,y\n\n${rows.join("")}`;
  const batches = await batchesOf(file);
  expect(batches.length).toBeGreaterThan(2);
  expect({ x: joinColumn(batches, "x"), y: joinColumn(batches, "y") }).toEqual(await read(file));
  expect(batches.flatMap(({ origin }) => [...(origin?.numbers ?? [])])).toEqual(
    rows.map((_, row) => row + 3),
  );
});

test("a header alone gives one batch, with the columns and no rows", async () => {
  const batches = await batchesOf("a,b\n");
  expect(batches.map(({ rowCount, columns }) => [rowCount, columns.size])).toEqual([[0, 2]]);
});

test("batches come before the file ends, and leaving the loop closes it", async () => {
  const source = endless("a,b\n", "1,2\n".repeat(1000));
  for await (const batch of readBatches(source)) {
    expect(batch.rowCount).toBeGreaterThan(0);
    break;
  }
  await expect.poll(() => source.state.closed).toBe(true);
});

test("an ambiguous date waits for a later row that settles it", async () => {
  const batches = await batchesOf(columnFile([...many("01/02/1970"), "01/13/1970"]));
  expect(new Set(joinColumn(batches, "x"))).toEqual(new Set([1, 12]));
});

test("a later batch cannot change how a column is read", async () => {
  await expect(batchesOf(columnFile([...many("1.234"), "1,5"]))).rejects.toThrow(
    /"1,5" in line 20002 cannot be read with a decimal point/,
  );
  await expect(batchesOf(columnFile([...many("1"), ...many("a")]))).rejects.toThrow(/line 20002/);
  const labels = await batchesOf(columnFile([...many("a"), ...many("1")]));
  expect(joinColumn(labels, "x").at(-1)).toBe("1");
});

describe("a row gives a model the value that it gave in training", () => {
  const columns = [
    ["NA", "DE", "US", ""],
    ["NA", "north", "south", "null"],
    ["North", "north", "NORTH ", "south"],
    ["yes", "No", "no", "NA"],
    ["NO", "SE", "NA"],
    ["TRUE", "false", "NA"],
    ["4", "4.0", "04", "5", "NA"],
    ["007", "7", "A1", "B2", "C3"],
    ["true", "FALSE", "maybe", "later", "never", "often"],
    ["1", "a", "b", "c", "2024-01-31"],
    ["Na", "K", "na"],
  ];

  test.each(columns)("%s, %s, %s", async (...cells) => {
    const training = await readTable(columnFile(cells));
    for (const categorical of [[], ["x"]]) {
      const encoding = fitEncoding(training, ["x"], categorical);
      const { values } = encode(training, encoding).features.columns[0];
      const plain = { x: encoding[0].levels ? "categorical" : "numeric" } as const;
      for (const [row, cell] of cells.entries()) {
        const file = columnFile([cell]);
        const [exact] = await batchesOf(file, { types: learnedTypes(encoding) });
        expect(encode(exact, encoding).warnings).toEqual([]);
        const [batch] = await batchesOf(file, { types: plain });
        for (const table of [exact, batch, await readTable(file, { types: plain })]) {
          expect(encode(table, encoding).features.columns[0].values[0], cell).toBe(values[row]);
        }
      }
    }
  });

  test("yes, TRUE and 1 stand for each other, whichever the model learned", async () => {
    const file = columnFile(["yes", "FALSE", "1", "0"]);
    const as = async (levels?: string[]) =>
      (await read(file, { types: learnedTypes([{ name: "x", levels }]) })).x;
    expect(await as()).toEqual([1, 0, 1, 0]);
    expect(await as(["No", "Yes"])).toEqual(["Yes", "No", "Yes", "No"]);
    expect(await as(["0", "1"])).toEqual(["1", "0", "1", "0"]);
  });

  test("known levels that differ only in case stay apart", async () => {
    const x = ["AA", "Aa", "aa"];
    expect((await read(columnFile(x), { types: { x } })).x).toEqual(x);
  });
});
