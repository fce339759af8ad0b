import type { Random } from "@causal/core";

/** Makes one mutated input and uses it. It throws a CausalError if the input is refused. */
export type FuzzCase = (random: Random, folder: string) => void | Promise<void>;

const NUMBERS = [0, -1, 1, 2, 3, 7, 255, 256, 65_536, 0.5, 1e9, 2 ** 31, 2 ** 32, 2 ** 53, 1e308];
const ODD_NUMBERS = [-1e308, 1e-320, Number.NaN, Number.POSITIVE_INFINITY];
const OTHER_TYPES = [
  null,
  true,
  "",
  "constructor",
  "\u001b[2J",
  1,
  [],
  {},
  [[]],
  new Uint8Array(3),
];
const ARRAY_TYPES = [Float64Array, Float32Array, Int32Array, Uint32Array, Uint8Array];
const COPIES = 300;

type Container = Record<string, unknown>;

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.integer(items.length)];
}

function oneOf<Result>(random: Random, ...ways: (() => Result)[]): Result {
  return pick(random, ways)();
}

/** Bytes that differ from those given: flipped, overwritten, cut, shortened inside or lengthened. */
export function mutateBytes(bytes: Uint8Array, random: Random): Uint8Array {
  const at = random.integer(random.integer(4) === 0 ? Math.min(24, bytes.length) : bytes.length);
  const noise = new Uint8Array(1 + random.integer(8)).map(() => random.integer(256));
  const splice = (added: Uint8Array, removed: number): Uint8Array =>
    Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
  return oneOf(
    random,
    () => splice(Uint8Array.of(bytes[at] ^ (1 << random.integer(8))), 1),
    () => splice(noise.with(0, ~bytes[at]), noise.length),
    () => bytes.subarray(0, at),
    () => splice(new Uint8Array(0), noise.length),
    () => splice(noise, 0),
    // In MessagePack: arrays of 30 million items inside each other, and very deep nesting.
    () => splice(Buffer.from("dd01d00000".repeat(COPIES), "hex"), 0),
    () => splice(Buffer.alloc(100_000, 0x91), 0),
  );
}

function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null && !ArrayBuffer.isView(value);
}

/** The keys down to a random part. Each child is as likely, so long lists hide no other part. */
function randomPath(value: unknown, random: Random): string[] {
  const keys = isContainer(value) ? Object.keys(value) : [];
  if (keys.length === 0 || random.integer(8) === 0) return [];
  // Half of the time it heads for a model's state, where there is most to go wrong.
  const key = keys.includes("state") && random.integer(2) ? "state" : pick(random, keys);
  return [key, ...randomPath((value as Container)[key], random)];
}

/** A copy of plain data with one part changed, removed, or swapped for a part of `donor`. */
export function mutateData(data: unknown, donor: unknown, random: Random): unknown {
  const partOf = (root: unknown, path: string[]): unknown =>
    path.reduce((part, key) => (part as Container | undefined)?.[key], root);
  const path = randomPath(data, random);
  const replace = (part: unknown, [key, ...rest]: string[]): unknown => {
    if (key !== undefined) {
      const copy = Array.isArray(part) ? [...part] : { ...(part as Container) };
      return Object.assign(copy, { [key]: replace((part as Container)[key], rest) });
    }
    if (random.integer(3) > 0) return mutateInKind(part, random);
    return oneOf<unknown>(
      random,
      () => pick(random, OTHER_TYPES),
      () => undefined,
      () => partOf(donor, path),
      () => partOf(donor, randomPath(donor, random)),
    );
  };
  return replace(data, path) ?? null;
}

function mutateNumber(value: number, random: Random): number {
  return oneOf(
    random,
    () => pick(random, NUMBERS),
    () => pick(random, ODD_NUMBERS),
    () => value + pick(random, [-1, 1, 2, 65_536]),
    () => value ^ (1 << random.integer(32)),
  );
}

function mutateInKind(value: unknown, random: Random): unknown {
  if (typeof value === "number") return mutateNumber(value, random);
  if (typeof value === "boolean") return !value;
  if (typeof value === "string") return pick(random, [`${value}x`, "stack", "softmax", "arms"]);
  if (Array.isArray(value)) return resize(value, random);
  if (ArrayBuffer.isView(value)) {
    const numbers = Array.from(value as Float64Array);
    const Own = value.constructor as Float64ArrayConstructor;
    const at = random.integer(Math.max(1, numbers.length));
    return oneOf<unknown>(
      random,
      () => new Own(numbers.toSpliced(at, 1, mutateNumber(numbers[at], random))),
      () => new Own(numbers.length).fill(mutateNumber(numbers[at], random)),
      () => new Own(resize(numbers, random)),
      () => new (pick(random, ARRAY_TYPES))(numbers),
    );
  }
  let nested = value;
  for (let depth = pick(random, [1, 200]); depth > 0; depth--) {
    nested = { learner: "stack", state: { members: [{ model: nested, weight: 1 }] } };
  }
  return nested;
}

function resize<Item>(items: readonly Item[], random: Random): Item[] {
  return oneOf(
    random,
    () => [],
    () => items.slice(1),
    () => items.slice(0, -1),
    () => [...items, ...items.slice(-1)],
    () => [...items, ...items],
    () => items.toReversed(),
    () => [...items, ...Array.from({ length: COPIES }, () => items.slice(0, 1)).flat()],
  );
}
