// Products of f64 matrices. Operands are packed in panels of four lines (rows of the left one,
// columns of the right one): for each step of the shared depth, the four lines' values side by side.

const STEP_BYTES: u32 = 32;

function addScaled(sum: v128, factor: v128, values: v128): v128 {
  return f64x2.add(sum, f64x2.mul(factor, values));
}

/** One 4 × 4 tile, whose eight vectors stay in registers for the whole depth. */
function multiplyTile(left: u32, end: u32, right: u32, tile: u32, rowBytes: u32): void {
  let a0 = f64x2.splat(0);
  let a1 = a0;
  let b0 = a0;
  let b1 = a0;
  let c0 = a0;
  let c1 = a0;
  let d0 = a0;
  let d1 = a0;
  for (; left < end; left += STEP_BYTES, right += STEP_BYTES) {
    const low = v128.load(right);
    const high = v128.load(right, 16);
    let factor = v128.load_splat<f64>(left);
    a0 = addScaled(a0, factor, low);
    a1 = addScaled(a1, factor, high);
    factor = v128.load_splat<f64>(left, 8);
    b0 = addScaled(b0, factor, low);
    b1 = addScaled(b1, factor, high);
    factor = v128.load_splat<f64>(left, 16);
    c0 = addScaled(c0, factor, low);
    c1 = addScaled(c1, factor, high);
    factor = v128.load_splat<f64>(left, 24);
    d0 = addScaled(d0, factor, low);
    d1 = addScaled(d1, factor, high);
  }
  v128.store(tile, a0);
  v128.store(tile, a1, 16);
  v128.store(tile + rowBytes, b0);
  v128.store(tile + rowBytes, b1, 16);
  v128.store(tile + 2 * rowBytes, c0);
  v128.store(tile + 2 * rowBytes, c1, 16);
  v128.store(tile + 3 * rowBytes, d0);
  v128.store(tile + 3 * rowBytes, d1, 16);
}

/**
 * Writes left × right to `product`, row by row. `rows` and `columns` are multiples of four. Row i
 * is wanted up to column i + `reach` only, and its values before step i + `skip` are zero.
 */
export function multiplyPanels(
  left: u32,
  right: u32,
  rows: i32,
  columns: i32,
  depth: i32,
  reach: i32,
  skip: i32,
  product: u32,
): void {
  const panelBytes: u32 = STEP_BYTES * depth;
  for (let row: i32 = 0; row < rows; row += 4, left += panelBytes) {
    const skipped: u32 = STEP_BYTES * max(0, row + skip);
    const last = min(columns, row + 4 + reach);
    for (let column: i32 = 0; column < last; column += 4) {
      const panel = right + (column >> 2) * panelBytes;
      const tile = product + 8 * (row * columns + column);
      multiplyTile(left + skipped, left + panelBytes, panel + skipped, tile, 8 * columns);
    }
  }
}
