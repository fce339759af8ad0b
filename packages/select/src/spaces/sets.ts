// Sets of values, which can be counted without being listed. Larger ones are made of smaller.
import type { Random } from "@causal/core";
import type { Range } from "./space.js";

export interface ValueSet<Value = unknown> {
  /** The length of `list()`. */
  readonly size: number;
  /** Whether `list()` has every value that `draw` can give. */
  readonly isFinite: boolean;
  list(): Value[];
  draw(random: Random): Value;
}

/** Finer differences in a setting do not matter, and its label can then show it exactly. */
const DIGITS = 3;

export function single<Value>(value: Value): ValueSet<Value> {
  return { size: 1, isFinite: true, list: () => [value], draw: () => value };
}

/** A draw gives each part the same chance, whatever its size. */
export function union<Value>(parts: readonly ValueSet<Value>[]): ValueSet<Value> {
  return {
    size: parts.reduce((sum, { size }) => sum + size, 0),
    isFinite: parts.every((part) => part.isFinite),
    list: () => parts.flatMap((part) => part.list()),
    draw: (random) => parts[random.integer(parts.length)].draw(random),
  };
}

/** Every way to take one value from each part. The first part changes slowest. */
export function product<Value>(
  parts: readonly ValueSet[],
  build: (values: unknown[]) => Value,
): ValueSet<Value> {
  const extend = (partial: unknown[][], part: ValueSet): unknown[][] => {
    const values = part.list();
    return partial.flatMap((chosen) => values.map((value) => [...chosen, value]));
  };
  return {
    size: parts.reduce((total, { size }) => total * size, 1),
    isFinite: parts.every((part) => part.isFinite),
    list: () => parts.reduce(extend, [[]]).map(build),
    draw: (random) => build(parts.map((part) => part.draw(random))),
  };
}

/** It lists `steps` evenly spaced values, ends included, and draws from the whole range. */
export function range({ min, max, log, integer }: Range, steps: number): ValueSet<number> {
  const between = (low: number, high: number, share: number): number =>
    log ? low * (high / low) ** share : low + share * (high - low);
  const tidy = (value: number): number => {
    // A narrow range needs more digits to tell its values apart.
    const extra = log || min === max ? 0 : Math.log10(Math.abs(value) / (max - min));
    const digits = Math.min(15, DIGITS + Math.max(0, Math.round(extra)));
    const rounded = integer ? Math.round(value) : Number(value.toPrecision(digits));
    return Math.min(max, Math.max(min, rounded));
  };
  const grid = Array.from({ length: steps }, (_, at) => tidy(between(min, max, at / (steps - 1))));
  const values = [...new Set(grid)];
  // Without this margin, rounding would give the ends half the chance of other whole numbers.
  const margin = integer ? 0.5 : 0;
  return {
    size: values.length,
    isFinite: min === max || (integer === true && values.length === max - min + 1),
    list: () => values,
    draw: (random) => tidy(between(min - margin, max + margin, random.uniform())),
  };
}
