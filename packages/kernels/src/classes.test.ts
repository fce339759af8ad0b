import fc from "fast-check";
import { expect, it } from "vitest";
import { kernels, registers, reserve } from "./index.js";

const seeded = { seed: 1, numRuns: 200 };
const rank = fc.oneof(fc.nat(3), fc.nat(2 ** 24));
const weight = fc.integer({ min: 1, max: 40 }).map((eighths) => eighths / 8);
const table = fc.array(fc.tuple(rank, weight), { minLength: 1, maxLength: 60, size: "max" });

/** The records lie in the reverse of the order in which they are listed. */
function load(rows) {
  const space = reserve({
    records: [Float32Array, 4 * rows.length],
    list: [Uint32Array, rows.length],
    first: [Float32Array, 4 * rows.length],
    second: [Float32Array, 4 * rows.length],
  });
  space.records.set(rows.toReversed().flatMap(([y, g]) => [y, 0, 0, g]));
  space.list.set([...rows.keys()].reverse());
  return { ...space, node: [space.records.byteOffset, space.list.byteOffset, rows.length] };
}

it("sortSample sorts evenly spaced rows, ties included", () => {
  const check = (rows, most) => {
    const size = Math.min(most, rows.length);
    kernels.sortSample(...load(rows).node, size);
    const taken = Array.from(
      { length: size },
      (_, at) => rows[Math.floor((at * rows.length) / size)][0],
    );
    expect([...registers().sortedSample.subarray(0, size)]).toEqual(taken.sort((a, b) => a - b));
  };
  fc.assert(fc.property(table, fc.integer({ min: 1, max: 16 }), check), seeded);
});

it.each([0, 1])("classes are weighed and labelled, with byCuts %i", (byCuts) => {
  const cuts = [0, 2, 2, 1000];
  const classOf = (y) => (byCuts ? cuts.filter((cut) => y > cut).length : y);
  const check = (drawn) => {
    const rows = drawn.map(([y, g]) => [byCuts ? y : y % 5, g]);
    const { node, first, second } = load(rows);
    const { classCuts, classWeights, classLabels } = registers();
    classCuts.set(cuts);
    classWeights.fill(0);
    kernels.weighClasses(...node, first.byteOffset, byCuts);
    const classes = [0, 1, 2, 3, 4];
    expect([...classWeights.subarray(0, 5)]).toEqual(
      classes.map((own) => rows.reduce((sum, [y, g]) => sum + g * (classOf(y) === own), 0)),
    );

    classLabels.set(classes.flatMap((own) => [own - 2, 1, 0, own * own]));
    const labels = (count) =>
      rows.flatMap(([y, g]) => [g * (classOf(y) - 2), g, count, g * classOf(y) ** 2]);
    for (const plane of [second, first])
      kernels.labelClasses(first.byteOffset, rows.length, plane.byteOffset);
    expect([[...first], [...second]]).toEqual([labels(1), labels(0)]);
  };
  fc.assert(fc.property(table, check), seeded);
});
