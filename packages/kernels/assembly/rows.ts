// The lists of rows that a boosted tree starts from and ends with.
import { PERMUTATIONS } from "./layout";

/**
 * Writes to `target` the rows whose byte in `draws` is at most `highest`, in order, and then the others.
 * Returns how many came first.
 */
export function takeRows(rows: u32, count: u32, draws: u32, highest: u32, target: u32): u32 {
  const highests = i8x16.splat(<i8>highest);
  const end = rows + 4 * count;
  let front = target;
  let back = target + 4 * count;
  // Rows are written at both ends, four at a time while the two writes cannot overlap. Sixteen are
  // compared at once, so that a write does not wait for its address.
  for (; rows + 80 <= end; draws += 16) {
    let masks = <u32>i8x16.bitmask(i8x16.le_u(v128.load(draws), highests));
    for (const stop = rows + 64; rows < stop; rows += 16, masks >>= 4) {
      const ordered = i8x16.swizzle(v128.load(rows), v128.load((masks & 15) << 4, PERMUTATIONS));
      v128.store(front, ordered);
      v128.store(back - 16, ordered);
      front += 4 * popcnt(masks & 15);
      back += 4 * popcnt(masks & 15) - 16;
    }
  }
  for (; rows < end; rows += 4, draws++) {
    if (<u32>load<u8>(draws) <= highest) {
      store<u32>(front, load<u32>(rows));
      front += 4;
    } else {
      back -= 4;
      store<u32>(back, load<u32>(rows));
    }
  }
  return (front - target) >> 2;
}

/** Writes `leaf` to `leafOf[row]` for each listed row. */
export function markLeaf(rows: u32, count: u32, leaf: u32, leafOf: u32): void {
  for (const end = rows + 4 * count; rows < end; rows += 4) {
    store<u32>(leafOf + 4 * load<u32>(rows), leaf);
  }
}
