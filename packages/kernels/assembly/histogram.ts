import { clearCells } from "./cells";
import {
  CELL_BYTES,
  CELL_ROW_SHIFT,
  CELLS,
  COLUMNS,
  GRID_BITS,
  GRID_ORIGINS,
  GRID_RANGES,
  GRID_SCALES,
  LANE_COUNT,
  LAST_CELL,
  MOST_CELLS,
  PLANE_BYTES,
  PLANE_COUNT,
} from "./layout";
import { clearLevels } from "./levels";

function columnOffset(histogram: u32, lane: u32): u32 {
  return (<u32>load<u16>(histogram + 2 * lane, COLUMNS)) << 1;
}

function loadScattered(histogram: u32, row: u32): v128 {
  let lanes = v128.load_splat<u16>(row + columnOffset(histogram, 0));
  lanes = v128.load_lane<u16>(row + columnOffset(histogram, 1), lanes, 1);
  lanes = v128.load_lane<u16>(row + columnOffset(histogram, 2), lanes, 2);
  lanes = v128.load_lane<u16>(row + columnOffset(histogram, 3), lanes, 3);
  lanes = v128.load_lane<u16>(row + columnOffset(histogram, 4), lanes, 4);
  lanes = v128.load_lane<u16>(row + columnOffset(histogram, 5), lanes, 5);
  lanes = v128.load_lane<u16>(row + columnOffset(histogram, 6), lanes, 6);
  return v128.load_lane<u16>(row + columnOffset(histogram, 7), lanes, 7);
}

/** For four lanes, the largest scale that keeps a range within `cells` cells. */
function gridScales(ranges: v128, cells: u32): v128 {
  const exact = f32x4.splat(<f32>(1 << GRID_BITS));
  const scales = f32x4.div(f32x4.splat(<f32>(cells << GRID_BITS)), f32x4.convert_i32x4_s(ranges));
  return i32x4.trunc_sat_f32x4_s(f32x4.pmin(scales, exact));
}

function highestLane(values: v128, lanes: u32): u32 {
  const used = i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>lanes));
  let most = v128.and(values, used);
  most = i16x8.max_u(most, i32x4.shuffle(most, most, 2, 3, 0, 1));
  most = i16x8.max_u(most, i32x4.shuffle(most, most, 1, 0, 3, 2));
  return i16x8.extract_lane_u(i16x8.max_u(most, i32x4.shr_u(most, 16)), 0);
}

/** Spreads each lane's range of bins over at most `cells` cells. */
function setGrid(histogram: u32, origins: v128, highest: v128, cells: u32): void {
  const lanes = load<u32>(histogram, LANE_COUNT);
  let last: u32;
  if (cells === MOST_CELLS) {
    v128.store(histogram, highest, GRID_RANGES);
    last = highestLane(highest, lanes);
  } else {
    const ranges = i16x8.sub_sat_u(highest, origins);
    const low = gridScales(i32x4.extend_low_i16x8_u(ranges), cells);
    const high = gridScales(i32x4.extend_high_i16x8_u(ranges), cells);
    v128.store(histogram, origins, GRID_ORIGINS);
    v128.store(histogram, i16x8.narrow_i32x4_u(low, high), GRID_SCALES);
    v128.store(histogram, ranges, GRID_RANGES);
    last = min(cells, highestLane(ranges, lanes));
  }
  store<u32>(histogram, last, LAST_CELL);
}

function gatherLanes(
  histogram: u32,
  bins: u32,
  rowBytes: u32,
  rows: u32,
  count: u32,
  gathered: u32,
  cells: u32,
  adjacent: bool,
): void {
  const one = i16x8.splat(1);
  const first = bins + columnOffset(histogram, 0);
  // Bin 0 is the missing value. Less one it wraps round, and so never becomes the origin.
  let origins = i16x8.splat(-1);
  let highest = i16x8.splat(0);
  for (const end = rows + 4 * count; rows < end; rows += 4) {
    const offset = load<u32>(rows) * rowBytes;
    const lanes = adjacent ? v128.load(first + offset) : loadScattered(histogram, bins + offset);
    origins = i16x8.min_u(origins, i16x8.sub(lanes, one));
    highest = i16x8.max_u(highest, lanes);
    v128.store(gathered, lanes);
    gathered += 16;
  }
  if (cells !== 0) setGrid(histogram, origins, highest, cells);
}

/** The cells that a row's bins fall in, measured from the grid's origins. */
function findCells(bins: v128, scales: v128, levels: bool): v128 {
  // A spare lane holds some other column's bin. Either way it stays within the histogram.
  if (levels) return v128.and(bins, i16x8.splat(<i16>(MOST_CELLS - 1)));
  const roundUp = i16x8.shr_u(i16x8.splat(-1), 16 - GRID_BITS);
  const scaled = i16x8.add(i16x8.mul(bins, scales), roundUp);
  return i16x8.shr_u(scaled, GRID_BITS);
}

/** Adds a label to two neighbouring lanes, at the two offsets packed in a word. */
function addToPair(lane: u32, offsets: u32, label: v128): void {
  const low = lane + (offsets & 0xffff);
  const high = lane + (offsets >> 16);
  v128.store(low, f32x4.add(v128.load(low, CELLS), label), CELLS);
  v128.store(high, f32x4.add(v128.load(high, CELLS + CELL_BYTES), label), CELLS + CELL_BYTES);
}

function addLabels(
  histogram: u32,
  plane: u32,
  gathered: u32,
  labels: u32,
  count: u32,
  pairs: u32,
  levels: bool,
): void {
  const origins = v128.load(histogram, GRID_ORIGINS);
  const scales = v128.load(histogram, GRID_SCALES);
  for (const end = gathered + 16 * count; gathered < end; gathered += 16) {
    const bins = v128.load(gathered);
    const cells = findCells(levels ? bins : i16x8.sub_sat_u(bins, origins), scales, levels);
    const offsets = i16x8.shl(cells, CELL_ROW_SHIFT);
    const label = v128.load(labels);
    labels += 16;
    const low = i64x2.extract_lane(offsets, 0);
    addToPair(plane, <u32>low, label);
    if (pairs > 1) addToPair(plane + 2 * CELL_BYTES, <u32>(low >>> 32), label);
    if (pairs <= 2) continue;
    const high = i64x2.extract_lane(offsets, 1);
    addToPair(plane + 4 * CELL_BYTES, <u32>high, label);
    if (pairs > 3) addToPair(plane + 6 * CELL_BYTES, <u32>(high >>> 32), label);
  }
}

/**
 * Adds the rows' labels to a histogram. Given `cells`, it first clears the histogram and spreads
 * each lane's range of bins among these rows over that many cells, at most 63, so that the grid
 * zooms in as nodes narrow. With `cells` of 0 the grid and the sums stay. With `levels`, as
 * categories need, each bin is a cell, and `cells` is MOST_CELLS or 0.
 */
export function fillHistogram(
  histogram: u32,
  bins: u32,
  rowBytes: u32,
  rows: u32,
  count: u32,
  labels: u32,
  labelPlaneBytes: u32,
  scratch: u32,
  cells: u32,
  levels: u32,
): void {
  const lanes = load<u32>(histogram, LANE_COUNT);
  if (columnOffset(histogram, lanes - 1) - columnOffset(histogram, 0) === 2 * (lanes - 1)) {
    gatherLanes(histogram, bins, rowBytes, rows, count, scratch, cells, true);
  } else {
    gatherLanes(histogram, bins, rowBytes, rows, count, scratch, cells, false);
  }
  if (cells !== 0 && levels) clearLevels(histogram, scratch, count);
  let plane = histogram;
  for (let left = load<u32>(histogram, PLANE_COUNT); left > 0; left--) {
    if (cells !== 0 && !levels) clearCells(plane, load<u32>(histogram, LAST_CELL), lanes);
    if (levels) addLabels(histogram, plane, scratch, labels, count, (lanes + 1) >> 1, true);
    else if (lanes > 6) addLabels(histogram, plane, scratch, labels, count, 4, false);
    else if (lanes > 4) addLabels(histogram, plane, scratch, labels, count, 3, false);
    else if (lanes > 2) addLabels(histogram, plane, scratch, labels, count, 2, false);
    else addLabels(histogram, plane, scratch, labels, count, 1, false);
    plane += load<u32>(histogram, PLANE_BYTES);
    labels += labelPlaneBytes;
  }
}

export { columnOffset, findCells };
