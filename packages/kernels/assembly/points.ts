// Distances from one query to many points. A module of its own, for small bundles.

/** A panel holds 16 points as floats: for each axis in turn, their 16 coordinates. */
const PANEL_POINTS: u32 = 16;
const AXIS_BYTES: u32 = 64;

function addSquare(sum: v128, query: v128, values: v128): v128 {
  const difference = f32x4.sub(values, query);
  return f32x4.add(sum, f32x4.mul(difference, difference));
}

function addMismatch(sum: v128, query: v128, values: v128, cost: v128): v128 {
  return f32x4.add(sum, v128.and(f32x4.ne(values, query), cost));
}

function beyond(sums: v128, limit: v128): u32 {
  return i32x4.bitmask(f32x4.gt(sums, limit));
}

/**
 * Lists the points from `start` up to `end` whose distance is not above `limit`, and returns their
 * count. The first `numbers` axes add their squared difference, and the others `mismatch` if unequal.
 */
export function listNearPoints(
  panels: u32,
  start: u32,
  end: u32,
  query: u32,
  numbers: u32,
  axes: u32,
  mismatch: f32,
  limit: f32,
  list: u32,
): u32 {
  const cost = f32x4.splat(mismatch);
  const limits = f32x4.splat(limit);
  let count: u32 = 0;
  let first = start & ~(PANEL_POINTS - 1);
  for (let at = panels + 4 * first * axes; first < end; first += PANEL_POINTS) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let from = query;
    for (; from < query + 4 * numbers; from += 4, at += AXIS_BYTES) {
      const value = v128.load_splat<f32>(from);
      a = addSquare(a, value, v128.load(at));
      b = addSquare(b, value, v128.load(at, 16));
      c = addSquare(c, value, v128.load(at, 32));
      d = addSquare(d, value, v128.load(at, 48));
    }
    for (; from < query + 4 * axes; from += 4, at += AXIS_BYTES) {
      const value = v128.load_splat<f32>(from);
      a = addMismatch(a, value, v128.load(at), cost);
      b = addMismatch(b, value, v128.load(at, 16), cost);
      c = addMismatch(c, value, v128.load(at, 32), cost);
      d = addMismatch(d, value, v128.load(at, 48), cost);
    }
    const low = beyond(a, limits) | (beyond(b, limits) << 4);
    const high = beyond(c, limits) | (beyond(d, limits) << 4);
    for (let near = 0xffff ^ (low | (high << 8)); near !== 0; near &= near - 1) {
      const point = first + ctz(near);
      if (point >= start && point < end) store<u32>(list + 4 * count++, point);
    }
  }
  return count;
}
