import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { constants, deflateRawSync } from "node:zlib";
import { defineStudy, Random } from "@causal/core";
import { type Dataset, loadDataset } from "@causal/data/node";
import { zipSync } from "fflate";
import { type FuzzCase, mutateBytes, pick } from "./mutate.js";

// A simulated pair of files in the layout of IHDP, which is how a user's own archive is read.
const [ROWS, COVARIATES, REPLICATIONS] = [24, 25, 2];
const SHAPES: Readonly<Record<string, readonly number[]>> = {
  x: [ROWS, COVARIATES, REPLICATIONS],
  ...Object.fromEntries(["t", "yf", "mu0", "mu1"].map((name) => [name, [ROWS, REPLICATIONS]])),
};

/** Each kind of zip record's signature, and the length of its fixed part. */
const RECORDS = [
  ["PK\x03\x04", 30],
  ["PK\x01\x02", 46],
  ["PK\x05\x06", 22],
] as const;
/** Where the first two kinds of record state a file's method and its unpacked size. */
const STATEMENTS = [
  { method: 8, size: 22 },
  { method: 10, size: 24 },
];
const DEFLATE = 8;
const FIELD_VALUES = [0, 1, 8, 9, 99, 0xffff, 4e8, 2 ** 31, 2 ** 32 - 1];

const TYPES = ["<f8", ">f8", "<f4", "<i8", "|u1", "<f2", "<c16", "|O", "<U9", "<f0", ""];
const LENGTHS = [0, -1, 1, 2, ROWS, 2 * ROWS, 2 ** 31, 2 ** 53, 1e308, "24L", "2**40"];

function describe(
  shape: readonly unknown[],
  type: string = "<f8",
  order: string = "False",
): Buffer {
  return Buffer.from(`{'descr': '${type}', 'fortran_order': ${order}, 'shape': (${shape}), }\n`);
}

function npy(name: string, header: Uint8Array = describe(SHAPES[name])): Buffer {
  const random = new Random(1, name);
  const values = new Float64Array(SHAPES[name].reduce((size, length) => size * length)).map(
    (_, at) => (name === "t" ? Math.floor(at / REPLICATIONS) % 2 : random.normal()),
  );
  const start = Buffer.from("\x93NUMPY\x01\0\0\0", "latin1");
  start.writeUInt16LE(header.length % 2 ** 16, 8);
  return Buffer.concat([start, header, new Uint8Array(values.buffer)]);
}

/** Any `changed` array comes first, with the right checksum. */
function npz(level: 0 | 6, changed: Record<string, Uint8Array> = {}): Buffer {
  const names = Object.keys({ ...changed, ...SHAPES });
  const files = names.map((name) => [`${name}.npy`, changed[name] ?? npy(name)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level, mtime: "2000-01-02" }));
}

const ARCHIVES = [npz(0), npz(6)];

function load(train: Uint8Array, folder: string): Promise<Dataset> {
  const pair = join(folder, "own.train.npz");
  writeFileSync(pair, train);
  writeFileSync(join(folder, "own.test.npz"), ARCHIVES[0]);
  return loadDataset("ihdp", { pair, offline: true });
}

/** Damage that leaves the checksums as they were may be harmless, and must never change a number. */
async function loadUnchanged(archive: Uint8Array, folder: string): Promise<void> {
  const { train, test, truth } = await load(archive, folder);
  if (isDeepStrictEqual([train, truth.train], [test, truth.test])) return;
  throw new Error("A damaged archive gave other numbers.");
}

function mutateHeader(name: string, random: Random): Uint8Array {
  const shape: readonly unknown[] = SHAPES[name];
  const ways = [
    () => describe(shape.with(random.integer(shape.length), pick(random, LENGTHS))),
    () => describe(pick(random, [[], shape.slice(1), shape.toReversed(), [...shape, 1, 1]])),
    () => describe(shape, pick(random, TYPES)),
    () => describe(shape, "<f8", pick(random, ["True", "1", "None"])),
    () => mutateBytes(describe(shape), random),
  ];
  return pick(random, ways)();
}

export const NPZ_CASES: Readonly<Record<string, FuzzCase>> = {
  "npz-bytes": (random, folder) =>
    loadUnchanged(mutateBytes(pick(random, ARCHIVES), random), folder),
  "npz-fields"(random, folder) {
    const archive = Buffer.from(pick(random, ARCHIVES));
    const [signature, length] = pick(random, RECORDS);
    const next = archive.indexOf(signature, random.integer(archive.length));
    const record = next < 0 ? archive.lastIndexOf(signature) : next;
    const width = pick(random, [2, 4]);
    const field = record + 4 + 2 * random.integer((length - 4 - width) / 2 + 1);
    archive.writeUIntLE(pick(random, FIELD_VALUES) % 256 ** width, field, width);
    return loadUnchanged(archive, folder);
  },
  async "npz-header"(random, folder) {
    const name = pick(random, Object.keys(SHAPES));
    const array = npy(name, mutateHeader(name, random));
    // The signature, the version and the header's length come before the header.
    if (random.integer(8) === 0) array[random.integer(10)] = pick(random, [0, 2, 3, 255]);
    const { train, roles } = await load(npz(0, { [name]: array }), folder);
    defineStudy(train, roles);
  },
  "npz-bomb"(random, folder) {
    // Each flushed block is a megabyte of zeros, and stands by itself.
    const block = deflateRawSync(new Uint8Array(1e6), { finishFlush: constants.Z_FULL_FLUSH });
    const megabytes = pick(random, [600, 4000]);
    const packed = Buffer.concat([...Array(megabytes).fill(block), deflateRawSync("")]);
    const archive = npz(0, { x: packed });
    for (const [kind, { method, size }] of STATEMENTS.entries()) {
      const record = archive.indexOf(RECORDS[kind][0]);
      archive.writeUInt16LE(DEFLATE, record + method);
      archive.writeUInt32LE(pick(random, [0, 1, 1e6, 1e6 * megabytes, 2 ** 32 - 1]), record + size);
    }
    return loadUnchanged(archive, folder);
  },
};
