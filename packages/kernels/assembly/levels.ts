import {
  CELL_BYTES,
  CELL_ROW_BYTES,
  CELLS,
  LAST_CELL,
  LEVELS,
  PLANE_BYTES,
  PLANE_COUNT,
  RATIOS,
  TOTALS,
} from "./layout";

/**
 * Copies a lane's occupied cells to the same lane of another histogram, ordered by their first
 * sum over their second, and clears that lane's other cells. Records the cells' levels in LEVELS,
 * and returns how many there are.
 */
export function orderLevels(histogram: u32, lane: u32, ordered: u32): u32 {
  const last = load<u32>(histogram, LAST_CELL);
  let from = histogram + CELLS + lane * CELL_BYTES;
  let to = ordered + CELLS + lane * CELL_BYTES;
  let occupied: u32 = 0;
  for (let level: u32 = 0; level <= last; level++) {
    const cell = from + level * CELL_ROW_BYTES;
    // Counts are exact, whereas a sum may keep a trace of rows that were taken out again.
    if (load<f32>(cell, 8) === 0 && load<f32>(cell, 12) === 0) continue;
    const ratio = load<f32>(cell) / (load<f32>(cell, 4) + load<f32>(TOTALS + 24));
    let at = occupied++;
    for (; at > 0 && load<f32>(4 * (at - 1), RATIOS) > ratio; at--) {
      store<f32>(4 * at, load<f32>(4 * (at - 1), RATIOS), RATIOS);
      store<u8>(at, load<u8>(at - 1, LEVELS), LEVELS);
    }
    store<f32>(4 * at, ratio, RATIOS);
    store<u8>(at, level, LEVELS);
  }
  for (let left = load<u32>(histogram, PLANE_COUNT); left > 0; left--) {
    for (let at: u32 = 0; at <= last; at++) {
      const cell = v128.load(from + <u32>load<u8>(at, LEVELS) * CELL_ROW_BYTES);
      v128.store(to + at * CELL_ROW_BYTES, v128.and(cell, i32x4.splat(-(<i32>(at < occupied)))));
    }
    from += load<u32>(histogram, PLANE_BYTES);
    to += load<u32>(ordered, PLANE_BYTES);
  }
  return occupied;
}
