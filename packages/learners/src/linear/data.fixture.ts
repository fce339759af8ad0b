import { defineRegression, Random, type Regression } from "@causal/core";

export type Columns = Record<string, Float64Array | string[]>;

/** Normal covariates x0, x1, … in which neighbours correlate, and a target y drawn from them. */
export function simulate(
  rowCount: number,
  width: number,
  draw: (x: number[], random: Random) => number,
  seed: number = 1,
): Record<string, Float64Array> {
  const random = new Random(seed, "linear");
  const rows = Array.from({ length: rowCount }, () => {
    const x = [random.normal()];
    while (x.length < width) x.push(0.6 * x[x.length - 1] + 0.8 * random.normal());
    return [...x, draw(x, random)];
  });
  const names = [...Array.from({ length: width }, (_, at) => `x${at}`), "y"];
  return Object.fromEntries(
    names.map((name, at) => [name, Float64Array.from(rows, (row) => row[at])]),
  );
}

/** The target is y. Columns named weight and cluster have those roles. */
export function regression(columns: Columns, categorical: string[] = []): Regression {
  const { y, weight, cluster, ...covariates } = columns;
  return defineRegression(columns, {
    target: "y",
    covariates: Object.keys(covariates),
    categorical,
    weights: weight && "weight",
    cluster: cluster && "cluster",
  });
}

export function meanSquare(first: ArrayLike<number>, second: ArrayLike<number>): number {
  return (
    Array.from(first).reduce((sum, value, at) => sum + (value - second[at]) ** 2, 0) / first.length
  );
}

export function largestGap(first: ArrayLike<number>, second: ArrayLike<number>): number {
  if (first.length !== second.length) return Number.NaN;
  return Math.max(...Array.from(first, (value, at) => Math.abs(value - second[at])));
}

const signal = (x: number[]): number => 0.8 * x[0] - 0.5 * x[2];

/** A way to draw each kind of target. */
export const draws = {
  continuous: (x: number[], random: Random): number => 3 + 2 * signal(x) + random.normal(),
  positive: (x: number[], random: Random): number =>
    -5 * Math.exp(signal(x)) * Math.log(random.uniform()),
  binary: (x: number[], random: Random): number => Number(2 * signal(x) > random.normal()),
  classes: (x: number[], random: Random): number =>
    x[1] + random.normal() > 0.7 ? 2 : Number(signal(x) > random.normal()),
};
