import { isCausalError, Random } from "@causal/core";
import { expect, test } from "vitest";
import { doubles, npy, npyHeader, npz } from "./files.fixture.js";
import type { NumpyArray } from "./npy.js";
import { parseNpz } from "./npz.js";

const parse = async (archive) => (await parseNpz(archive, ["x"], "own.npz")).x;
const eightBytes = new Uint8Array(8);

test.each([0, 6])("three axes are read in row order, at compression level %i", async (level) => {
  const x = await parse(npz({ x: doubles([2, 3, 4], (i, j, k) => 100 * i + 10 * j + k) }, level));
  expect([x.shape, x.at(1, 2, 3), x.at(0, 1, 2)]).toEqual([[2, 3, 4], 123, 12]);
});

test("column order, and Python 2's long integers, are understood", async () => {
  const x = await parse(
    npz({ x: npy(npyHeader("2L, 3L", "|u1", "True"), Buffer.of(1, 2, 3, 4, 5, 6)) }),
  );
  expect([x.at(1, 0), x.at(0, 1), x.at(1, 2)]).toEqual([2, 3, 6]);
});

test.each([
  [">f4", "3fc00000", 1.5],
  ["<i8", "feffffffffffffff", -2],
  [">i4", "00000102", 258],
  ["<u2", "ffff", 65_535],
  ["|b1", "01", 1],
])("the type %s is read", async (type, hex, value) => {
  expect((await parse(npz({ x: npy(npyHeader("1,", type), Buffer.from(hex, "hex")) }))).at(0)).toBe(
    value,
  );
});

test.each([
  ["a huge shape", npyHeader("99999999999, 99999999999"), /not of the size/],
  ["a shape beyond any number", npyHeader("9".repeat(400)), /not of the size/],
  ["a huge shape without entries", npyHeader("99999999999, 0"), /is empty/],
  ["a negative shape", npyHeader("-1, -1"), /damaged header/],
  ["an expression", npyHeader("2**40,"), /damaged header/],
  ["many axes", npyHeader("1, ".repeat(50)), /more than 3 axes/],
  ["pickled objects", npyHeader("1,", "|O"), /"\|O" instead of numbers/],
  ["endless padding", npyHeader("1,") + " ".repeat(60_000), /damaged header/],
])("a header with %s is refused", async (_, header, message) => {
  await expect(parse(npz({ x: npy(header, eightBytes) }))).rejects.toThrow(message);
});

test("an archive that declares gigabytes, or has a crowd of entries, is refused", async () => {
  const archive = Buffer.from(npz({ x: doubles([1], () => 1) }, 0));
  archive.writeUInt32LE(4e9, archive.indexOf("PK\x01\x02") + 24);
  await expect(parse(archive)).rejects.toThrow(/more than 500,000,000 bytes/);
  const crowd = Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [at, eightBytes]));
  await expect(parse(npz(crowd, 0))).rejects.toThrow(/more than 1,000 arrays/);
});

test("what is missing is named, and an array that is not asked for is not read", async () => {
  await expect(parse(npz({ y: eightBytes }))).rejects.toThrow(/"own.npz" has no array "x"/);
  await expect(parse(Buffer.from("<html>"))).rejects.toThrow(/not a complete .npz/);
  expect((await parse(npz({ x: doubles([1], () => 7), y: eightBytes }))).at(0)).toBe(7);
});

test("after damage to a byte, an archive gives the same numbers or is refused", async () => {
  const random = new Random(1, "damage");
  for (const level of [0, 6]) {
    const archive = npz({ x: doubles([2, 2], (i, j) => i + j) }, level);
    for (let at = 0; at < archive.length; at += 3) {
      let x: NumpyArray;
      try {
        x = await parse(archive.with(at, random.integer(256)));
      } catch (error) {
        expect(isCausalError(error)).toBe(true);
        continue;
      }
      expect([x.shape, x.at(0, 0), x.at(0, 1), x.at(1, 0), x.at(1, 1)]).toEqual([
        [2, 2],
        0,
        1,
        1,
        2,
      ]);
    }
  }
});

test.each([0, 100])(
  "an array that states %i bytes and unpacks to far more is refused",
  async (size) => {
    const archive = Buffer.from(npz({ x: npy(npyHeader("100000,"), new Uint8Array(800_000)) }));
    archive.writeUInt32LE(size, 22);
    archive.writeUInt32LE(size, archive.indexOf("PK\x01\x02") + 24);
    await expect(parse(archive)).rejects.toThrow(/is damaged/);
  },
);
