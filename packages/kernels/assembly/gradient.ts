// Histograms on a grid that lasts. A row is then a record: two floats, and a byte for each lane's cell.
import { clearCells } from "./cells";
import { columnOffset, findCells } from "./histogram";
import {
  CELL_BYTES,
  CELL_ROW_BYTES,
  CELL_ROW_SHIFT,
  CELLS,
  GRID_ORIGINS,
  GRID_SCALES,
  LANE_COUNT,
  LANES,
  LAST_CELL,
} from "./layout";

/**
 * Writes eight bytes at `cells` in each of `count` records: the row's cells on the grid of a
 * histogram of adjacent columns. That grid's origins may be below 0.
 */
export function writeCells(
  histogram: u32,
  bins: u32,
  rowBytes: u32,
  count: u32,
  cells: u32,
  recordBytes: u32,
  levels: u32,
): void {
  const shifts = i16x8.neg(v128.load(histogram, GRID_ORIGINS));
  const scales = v128.load(histogram, GRID_SCALES);
  bins += columnOffset(histogram, 0);
  do {
    const own = v128.load(bins);
    const shifted = i16x8.add(own, v128.andnot(shifts, i16x8.eq(own, i16x8.splat(0))));
    const found = findCells(shifted, scales, levels !== 0);
    v128.store_lane<u64>(cells, i8x16.narrow_i16x8_u(found, found), 0);
    bins += rowBytes;
    cells += recordBytes;
  } while (--count > 0);
}

/** A constant given as an offset costs no instruction, whereas one added to the address does. */
function addToCell(lane: u32, cells: u32, label: v128): void {
  const at = lane + (cells & (255 << CELL_ROW_SHIFT));
  v128.store(at, f32x4.add(label, v128.load(at, CELLS)), CELLS);
}

/** Adds a label to the first `lanes` of four lanes, whose cells are the bytes of a word. */
function addToFour(lane: u32, lanes: u32, cells: u32, label: v128): void {
  addToCell(lane, cells << CELL_ROW_SHIFT, label);
  if (lanes > 1) addToCell(lane + CELL_BYTES, cells >> (8 - CELL_ROW_SHIFT), label);
  if (lanes > 2) addToCell(lane + 2 * CELL_BYTES, cells >> (16 - CELL_ROW_SHIFT), label);
  if (lanes > 3) addToCell(lane + 3 * CELL_BYTES, cells >> (24 - CELL_ROW_SHIFT), label);
}

function addToLanes(
  histogram: u32,
  lanes: u32,
  records: u32,
  recordBytes: u32,
  count: u32,
  cells: u32,
): void {
  const end = records + count * recordBytes;
  // Each record's cells are read a turn early, so that no sum waits for its address.
  let next = load<u64>(records + cells);
  do {
    const own = next;
    const label = v128.load_lane<u64>(records, f32x4(0, 0, 1, 0), 0);
    records += recordBytes;
    next = load<u64>(records + cells);
    addToFour(histogram, lanes, <u32>own, label);
    if (lanes > 4) addToFour(histogram + 4 * CELL_BYTES, lanes - 4, <u32>(own >>> 32), label);
  } while (records < end);
}

/**
 * Adds the labels of `count` records, at least one, to the cells that they name from byte `cells`
 * on. A label is the record's two floats, 1 and 0. With `fresh`, the histogram is cleared first.
 */
export function addRecords(
  histogram: u32,
  records: u32,
  recordBytes: u32,
  count: u32,
  cells: u32,
  fresh: u32,
): void {
  const lanes = load<u32>(histogram, LANE_COUNT);
  if (fresh) clearCells(histogram, load<u32>(histogram, LAST_CELL), lanes);
  // Spare lanes are left out: all their rows share a cell, so each sum would wait for the last.
  if (lanes === LANES) addToLanes(histogram, LANES, records, recordBytes, count, cells);
  else if (lanes === 4) addToLanes(histogram, 4, records, recordBytes, count, cells);
  else addToLanes(histogram, lanes, records, recordBytes, count, cells);
}

/**
 * Given one child's histogram and the cells kept for its `parent`: keeps the child's cells at
 * `child`, and turns both the histogram and the parent's cells into the other child's.
 */
export function takeSibling(histogram: u32, parent: u32, child: u32): void {
  const bytes = (load<u32>(histogram, LAST_CELL) + 1) * CELL_ROW_BYTES;
  const rowBytes = load<u32>(histogram, LANE_COUNT) > 4 ? CELL_ROW_BYTES : CELL_ROW_BYTES / 2;
  for (let row: u32 = 0; row < bytes; row += CELL_ROW_BYTES) {
    for (let at = row; at < row + rowBytes; at += 2 * CELL_BYTES) {
      takeCell(histogram + at, parent + at, child + at);
      takeCell(histogram + at + CELL_BYTES, parent + at + CELL_BYTES, child + at + CELL_BYTES);
    }
  }
}

function takeCell(cell: u32, parent: u32, child: u32): void {
  const own = v128.load(cell, CELLS);
  const rest = f32x4.sub(v128.load(parent), own);
  // The count is exact. Where it is 0, the other sums are only rounding.
  const other = v128.andnot(rest, i32x4.eq(i32x4.shuffle(rest, rest, 2, 2, 2, 2), i32x4.splat(0)));
  v128.store(child, own);
  v128.store(parent, other);
  v128.store(cell, other, CELLS);
}

/** Adds kept cells to a histogram, with `step` times their second float taken off their first. */
export function addStepped(histogram: u32, kept: u32, step: f32, fresh: u32): void {
  const last = load<u32>(histogram, LAST_CELL);
  if (fresh) clearCells(histogram, last, LANES);
  const steps = f32x4.replace_lane(f32x4.splat(0), 0, step);
  const end = kept + (last + 1) * CELL_ROW_BYTES;
  do {
    const cell = v128.load(kept);
    const moved = f32x4.sub(cell, f32x4.mul(steps, i32x4.shuffle(cell, cell, 1, 1, 1, 1)));
    v128.store(histogram, f32x4.add(moved, v128.load(histogram, CELLS)), CELLS);
    histogram += CELL_BYTES;
    kept += CELL_BYTES;
  } while (kept < end);
}
