import fc from "fast-check";
import { expect, it } from "vitest";
import { kernels, layout, reserve } from "./index.js";

const seeded = { seed: 1, numRuns: 200 };
/** Sums of small whole numbers are exact in any order. */
const whole = fc.integer({ min: -99, max: 99 });
const byte = fc.oneof(fc.constantFrom(0, 1, 127, 128, 255), fc.integer({ min: 0, max: 255 }));
const label = fc.oneof(fc.constantFrom(0, 15, 16, 31), fc.integer({ min: 0, max: 31 }));
const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });

/** 255 labels the rows that only fill a vector. */
const row = fc.record({
  label: fc.oneof(label, fc.constant(255)),
  bin: byte,
  value: whole,
  weight: whole,
});
const vectors = fc.integer({ min: 1, max: 4 }).chain((count) => exactly(row, 16 * count));

/** The rows as arrays, each followed by a vector that no kernel may touch. */
function lay(rows) {
  const length = rows.length + 16;
  const space = reserve({
    label: [Uint8Array, length],
    bin: [Uint8Array, length],
    value: [Float32Array, length],
    weight: [Float32Array, length],
    target: [Uint8Array, length],
    table: [Float32Array, 16],
    levels: [Uint8Array, 32],
  });
  for (const key of ["label", "bin", "value", "weight"])
    space[key].fill(0).set(rows.map((one) => one[key]));
  space.target.fill(0);
  const at = Object.fromEntries(Object.entries(space).map(([key, own]) => [key, own.byteOffset]));
  return { space, at };
}

const untouched = new Array(16).fill(0);
const total = (values) => values.reduce((sum, value) => sum + value, 0);

it("adds sixteen labels' values to their rows, by weight or not, and totals all the rows", () => {
  const check = (rows, table, first, weighted) => {
    const { space, at } = lay(rows);
    space.table.set(table);
    const weights = weighted ? at.weight : 0;
    const sum = kernels.addLeafValues(at.label, first, at.table, at.value, weights, rows.length);
    const expected = rows.map(
      ({ label, value, weight }) => value + (table[label - first] ?? 0) * (weighted ? weight : 1),
    );
    expect([...space.value]).toEqual([...expected, ...untouched]);
    expect(sum).toBe(total(expected));
  };
  const first = fc.constantFrom(0, 16);
  fc.assert(fc.property(vectors, exactly(whole, 16), first, fc.boolean(), check), seeded);
});

it("sums the values of the rows with one label", () => {
  const check = (rows, wanted) => {
    const { space, at } = lay(rows);
    space.value.fill(1, rows.length);
    const own = rows.filter(({ label }) => label === wanted).map(({ value }) => value);
    expect(kernels.sumLeaf(at.label, wanted, at.value, rows.length)).toBe(total(own));
  };
  fc.assert(fc.property(vectors, label, check), seeded);
});

it("divides two labels' rows by a threshold or a set of levels, in place or into a copy", () => {
  const { TEST_CATEGORY, TEST_COLUMN_SHIFT, TEST_MISSING_RIGHT } = layout;
  const numeric = fc.tuple(byte, fc.boolean()).map(([threshold, toRight]) => {
    // Threshold 0 parts the missing values from the rest, which needs them on the left.
    const missingRight = toRight && threshold > 0;
    return {
      test: threshold | (missingRight ? TEST_MISSING_RIGHT : 0),
      goesLeft: (bin) => (bin === 0 ? !missingRight : bin <= threshold),
    };
  });
  const category = exactly(byte, 32).map((levels) => ({
    test: TEST_CATEGORY,
    levels,
    goesLeft: (bin) => (levels[bin >> 3] >> (bin & 7)) & 1,
  }));
  const check = (rows, [left, right], { test, levels = [], goesLeft }, inPlace) => {
    const { space, at } = lay(rows);
    space.levels.set(levels);
    const to = inPlace ? "label" : "target";
    const moved = kernels.divideLeaves(
      at.label,
      at[to],
      at.bin,
      rows.length,
      left,
      right,
      test | (5 << TEST_COLUMN_SHIFT),
      at.levels,
    );
    const expected = rows.map(({ label, bin }) =>
      label !== left && label !== right ? label : goesLeft(bin) ? left : right,
    );
    expect([...space[to]]).toEqual([...expected, ...untouched]);
    expect(moved).toBe(expected.filter((own) => own === right).length);
  };
  const pair = fc.uniqueArray(label, { minLength: 2, maxLength: 2 });
  fc.assert(fc.property(vectors, pair, fc.oneof(numeric, category), fc.boolean(), check), seeded);
});
