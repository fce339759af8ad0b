import { layout, memory, predictingLayout } from "./kernels.js";

interface ArrayType<Values> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Values;
}

/** For each array that is wanted, its type and length. */
export type Plan = Readonly<Record<string, readonly [ArrayType<unknown>, number]>>;

export type Workspace<Wanted extends Plan> = {
  readonly [Name in keyof Wanted]: Wanted[Name][0] extends ArrayType<infer Values> ? Values : never;
};

const PAGE_BYTES = 65_536;
const LINE_BYTES = 64;
/** WebAssembly addresses 4 GiB. */
export const WORKSPACE_LIMIT_BYTES: number = 2 ** 32 - 2 * PAGE_BYTES;

let current: object | undefined;

/** Whole cache lines, with room after the end for kernels that work on whole vectors. */
function padded(bytes: number): number {
  return Math.ceil((bytes + LINE_BYTES) / LINE_BYTES) * LINE_BYTES;
}

export function workspaceBytes(plan: Plan): number {
  return Object.values(plan).reduce(
    (sum, [type, length]) => sum + padded(length * type.BYTES_PER_ELEMENT),
    0,
  );
}

/**
 * Lays out arrays in the kernels' memory. They are not cleared. A thread has one workspace, which
 * lasts until the next call: reserve, copy in, compute and copy out without awaiting in between.
 */
export function reserve<const Wanted extends Plan>(plan: Wanted): Workspace<Wanted> {
  let address = predictingLayout.FREE;
  const missing = address + workspaceBytes(plan) - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
  const arrays: Record<string, unknown> = {};
  for (const [name, [type, length]] of Object.entries(plan)) {
    arrays[name] = new type(memory.buffer, address, length);
    address += padded(length * type.BYTES_PER_ELEMENT);
  }
  current = arrays;
  return arrays as Workspace<Wanted>;
}

/** False once another workspace has taken this one's place. */
export function isReserved(workspace: object): boolean {
  return workspace === current;
}

/** The buffers at fixed addresses, as assembly/layout.ts describes them. */
export interface Registers {
  readonly totals: Float32Array;
  readonly limits: Float32Array;
  readonly moments: Float32Array;
  readonly residual: Float32Array;
  readonly planeLimits: Float32Array;
  readonly square: Float32Array;
  readonly classCuts: Float32Array;
  readonly sortedSample: Float32Array;
  readonly classWeights: Float64Array;
  readonly classLabels: Float64Array;
  readonly levels: Uint8Array;
}

/** Views of the fixed buffers. They last as long as the current workspace. */
export function registers(): Registers {
  const { buffer } = memory;
  const classes = (layout.CLASS_LABELS - layout.CLASS_WEIGHTS) / 8;
  return {
    totals: new Float32Array(buffer, layout.TOTALS, 7),
    limits: new Float32Array(buffer, layout.LIMITS, 6),
    moments: new Float32Array(buffer, layout.MOMENTS, 8),
    residual: new Float32Array(buffer, layout.RESIDUAL, 3),
    planeLimits: new Float32Array(buffer, layout.PLANE_LIMITS, 12 * (layout.MOST_PLANES - 1)),
    square: new Float32Array(buffer, layout.SQUARE, (layout.FREE - layout.SQUARE) / 4),
    classCuts: new Float32Array(buffer, layout.CLASS_CUTS, 4),
    sortedSample: new Float32Array(buffer, layout.SORTED_SAMPLE, 16),
    classWeights: new Float64Array(buffer, layout.CLASS_WEIGHTS, classes),
    classLabels: new Float64Array(buffer, layout.CLASS_LABELS, 4 * classes),
    levels: new Uint8Array(buffer, layout.LEVELS, layout.MOST_CELLS),
  };
}
