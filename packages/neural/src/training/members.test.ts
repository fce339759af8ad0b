import { expect, test } from "vitest";
import { divideRows } from "./members.js";

test("a network that sees one cluster of an arm learns from it, and still has rows to stop on", () => {
  const codes = Int32Array.from({ length: 200 }, (_, row) => row >> 2);
  const strata = Float64Array.from(codes, (cluster) => Number(cluster < 2));
  const arms = [0, 1].map((arm) =>
    Uint32Array.from(codes.keys()).filter((row) => strata[row] === arm),
  );
  const folds = { count: 2, ofRow: codes.map((cluster) => cluster % 2) };
  const members = divideRows({ clusters: { codes, count: 50 } }, { arms, folds, strata }, 0.2, 1);
  for (const [fold, { training, validation }] of members.entries()) {
    expect(training[1].rows).toHaveLength(4);
    expect(validation[0].rows).toHaveLength(20);
    const [taught, aside] = [training, validation].map((groups) =>
      groups.flatMap(({ rows }) => Array.from(rows, (row) => codes[row])),
    );
    expect(aside.filter((cluster) => taught.includes(cluster))).toEqual([]);
    expect([...taught, ...aside].filter((cluster) => cluster % 2 === fold)).toEqual([]);
  }
});
