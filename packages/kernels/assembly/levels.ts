// Histograms of categories, in which each level has a cell. A small node has few of a column's
// levels, so only the cells marked in LEVEL_SETS are cleared and read.
import { clearCells } from "./cells";
import {
  CELL_BYTES,
  CELL_ROW_BYTES,
  CELLS,
  GRID_RANGES,
  LANE_COUNT,
  LAST_CELL,
  LEVEL_KEYS,
  LEVEL_SET_BYTES,
  LEVEL_SETS,
  LEVELS,
  PLANE_BYTES,
  PLANE_COUNT,
  TOTALS,
} from "./layout";

function highestLevel(histogram: u32, lane: u32): u32 {
  return load<u16>(histogram + 2 * lane, GRID_RANGES);
}

/** Marks and clears the cells that `count` rows, with eight bins each at `gathered`, can reach. */
export function clearLevels(histogram: u32, gathered: u32, count: u32): void {
  const zero = i32x4.splat(0);
  const planeBytes = load<u32>(histogram, PLANE_BYTES);
  const planesBytes = planeBytes * load<u32>(histogram, PLANE_COUNT);
  for (let lane: u32 = 0; lane < load<u32>(histogram, LANE_COUNT); lane++) {
    const set = histogram + LEVEL_SETS + lane * LEVEL_SET_BYTES;
    const highest = highestLevel(histogram, lane);
    const all = i32x4.splat(-(<i32>(highest <= count)));
    v128.store(set, all);
    v128.store(set, all, 16);
    const first = histogram + lane * CELL_BYTES;
    for (let cells = first; cells < first + planesBytes; cells += planeBytes) {
      if (highest <= count) {
        const last = cells + highest * CELL_ROW_BYTES;
        for (let cell = cells; cell <= last; cell += CELL_ROW_BYTES) v128.store(cell, zero, CELLS);
        continue;
      }
      for (let bin = gathered + 2 * lane; bin < gathered + 16 * count; bin += 16) {
        const level = <u32>load<u16>(bin);
        const word = set + 8 * (level >> 6);
        store<u64>(word, load<u64>(word) | ((<u64>1) << level));
        v128.store(cells + level * CELL_ROW_BYTES, zero, CELLS);
      }
    }
  }
}

/** Lists a key for each occupied cell: its ratio as an integer, with the level in the low byte. */
function listKeys(histogram: u32, lane: u32): u32 {
  const cells = histogram + lane * CELL_BYTES;
  const set = histogram + lane * LEVEL_SET_BYTES;
  const highest = highestLevel(histogram, lane);
  const ridge = load<f32>(TOTALS + 24);
  let count: u32 = 0;
  for (let base: u32 = 0; base <= highest; base += 64) {
    let marks = load<u64>(set + (base >> 3), LEVEL_SETS);
    marks &= <u64>-1 >> (63 - min<u32>(highest - base, 63));
    for (; marks !== 0; marks &= marks - 1) {
      const level = base + <u32>ctz(marks);
      const cell = cells + level * CELL_ROW_BYTES;
      const bits = reinterpret<i32>(load<f32>(cell, CELLS) / (load<f32>(cell, CELLS + 4) + ridge));
      const ordered = bits ^ ((bits >> 31) >>> 1);
      store<i32>(4 * count, (ordered & ~255) | level, LEVEL_KEYS);
      // Counts are exact, whereas a sum may keep a trace of rows that were taken out again.
      count += <u32>(load<u64>(cell, CELLS + 8) !== 0);
    }
  }
  return count;
}

function placeLevel(levels: u32, rank: u32, key: u32): void {
  store<u8>(levels + rank, load<u8>(key, LEVEL_KEYS));
}

/** Keys differ, so one's place is the number below it, which takes no branch to count. */
function sortKeys(count: u32, levels: u32): void {
  const end: u32 = 4 * count;
  v128.store(end, i32x4.splat(i32.MAX_VALUE), LEVEL_KEYS);
  for (let at: u32 = 0; at < end; at += 16) {
    const own = v128.load(at, LEVEL_KEYS);
    let ranks = i32x4.splat(0);
    for (let other: u32 = 0; other < end; other += 16) {
      const keys = v128.load(other, LEVEL_KEYS);
      const near = i32x4.add(
        i32x4.lt_s(keys, own),
        i32x4.lt_s(i32x4.shuffle(keys, keys, 1, 2, 3, 0), own),
      );
      const far = i32x4.add(
        i32x4.lt_s(i32x4.shuffle(keys, keys, 2, 3, 0, 1), own),
        i32x4.lt_s(i32x4.shuffle(keys, keys, 3, 0, 1, 2), own),
      );
      ranks = i32x4.sub(ranks, i32x4.add(near, far));
    }
    placeLevel(levels, i32x4.extract_lane(ranks, 3), at + 12);
    placeLevel(levels, i32x4.extract_lane(ranks, 2), at + 8);
    placeLevel(levels, i32x4.extract_lane(ranks, 1), at + 4);
    placeLevel(levels, i32x4.extract_lane(ranks, 0), at);
  }
}

/**
 * Makes `ordered` a histogram of at most four lanes of another, from `firstLane` on. It has their
 * occupied cells, ordered by the first sum over the second. Each lane's GRID_RANGES is then how many
 * those are, and LEVELS has their levels.
 */
export function orderLevels(histogram: u32, firstLane: u32, lanes: u32, ordered: u32): void {
  let most: u32 = 0;
  for (let lane: u32 = 0; lane < lanes; lane++) {
    const count = listKeys(histogram, firstLane + lane);
    sortKeys(count, LEVELS + 256 * lane);
    store<u16>(ordered + 2 * lane, count, GRID_RANGES);
    most = max(most, count);
  }
  store<u32>(ordered, lanes, LANE_COUNT);
  store<u32>(ordered, most - 1, LAST_CELL);
  for (let plane: u32 = 0; plane < load<u32>(histogram, PLANE_COUNT); plane++) {
    const from = histogram + plane * load<u32>(histogram, PLANE_BYTES) + firstLane * CELL_BYTES;
    const to = ordered + plane * load<u32>(ordered, PLANE_BYTES);
    clearCells(to, most - 1, 4);
    for (let lane: u32 = 0; lane < lanes; lane++) {
      const count = highestLevel(ordered, lane);
      for (let at: u32 = 0; at < count; at++) {
        const level = <u32>load<u8>(256 * lane + at, LEVELS);
        const cell = v128.load(from + lane * CELL_BYTES + level * CELL_ROW_BYTES, CELLS);
        v128.store(to + lane * CELL_BYTES + at * CELL_ROW_BYTES, cell, CELLS);
      }
    }
  }
}
