import { CELL_BYTES, CELL_ROW_BYTES, CELLS } from "./layout";

function clearFour(cell: u32): void {
  const zero = i32x4.splat(0);
  v128.store(cell, zero, CELLS);
  v128.store(cell, zero, CELLS + 16);
  v128.store(cell, zero, CELLS + 32);
  v128.store(cell, zero, CELLS + 48);
}

function clearCells(plane: u32, last: u32, lanes: u32): void {
  for (let cell = plane; cell <= plane + last * CELL_ROW_BYTES; cell += CELL_ROW_BYTES) {
    clearFour(cell);
    if (lanes > 4) clearFour(cell + 4 * CELL_BYTES);
  }
}

export { clearCells };
