// For records of the floats y, 1, the arm's number, the weight g, and then one w for each contrast.
import { SQUARE, TOTALS } from "./layout";
import { sumLanes } from "./residuals";

/**
 * Writes to SQUARE the lower triangle of Σ g r rᵀ over the records r of at least one row. A row of
 * the square is as long as a record, rounded up to four floats.
 */
export function sumOuterProducts(records: u32, bytes: u32, rows: u32, count: u32): void {
  const rowBytes: u32 = (bytes + 15) & ~15;
  const end: u32 = rows + 4 * count;
  for (let down: u32 = 0; down < rowBytes; down += 16) {
    for (let across: u32 = 0; across <= down; across += 16) {
      let a = f32x4.splat(0);
      let b = a;
      let c = a;
      let d = a;
      for (let row = rows; row < end; row += 4) {
        const record = records + load<u32>(row) * bytes;
        const weighted = f32x4.mul(v128.load(record + across), v128.load_splat<f32>(record, 12));
        const factors = record + down;
        a = f32x4.add(a, f32x4.mul(weighted, v128.load_splat<f32>(factors)));
        b = f32x4.add(b, f32x4.mul(weighted, v128.load_splat<f32>(factors, 4)));
        c = f32x4.add(c, f32x4.mul(weighted, v128.load_splat<f32>(factors, 8)));
        d = f32x4.add(d, f32x4.mul(weighted, v128.load_splat<f32>(factors, 12)));
      }
      const to = (down >> 2) * rowBytes + across;
      v128.store(to, a, SQUARE);
      v128.store(to + rowBytes, b, SQUARE);
      v128.store(to + 2 * rowBytes, c, SQUARE);
      v128.store(to + 3 * rowBytes, d, SQUARE);
    }
  }
}

/** Four linear functions of a record's w, from a vector for the constant and one for each w. */
function applyForms(forms: u32, record: u32, bytes: u32): v128 {
  let sums = v128.load(forms, SQUARE);
  for (let at: u32 = 16; at < bytes; at += 4) {
    forms += 16;
    sums = f32x4.add(sums, f32x4.mul(v128.load(forms, SQUARE), v128.load_splat<f32>(record + at)));
  }
  return sums;
}

/**
 * Labels rows with g × residual × a linear function of w for each contrast, and with their arms.
 * SQUARE holds the functions, four to a plane; the second of the first plane's is the fitted y. That
 * plane's labels are the first response, g, and whether the arm is the control and is not. The
 * other responses follow in further planes, and then an indicator of each other arm. The sum of all
 * the responses' squares goes to TOTALS.
 */
export function labelArms(
  records: u32,
  bytes: u32,
  rows: u32,
  count: u32,
  labels: u32,
  planeBytes: u32,
): void {
  const contrasts: u32 = (bytes >> 2) - 4;
  const one = f32x4.splat(1);
  let squares = f32x4.splat(0);
  for (const end = rows + 4 * count; rows < end; rows += 4, labels += 16) {
    const record = records + load<u32>(rows) * bytes;
    const weight = v128.load_splat<f32>(record, 12);
    const arm = v128.load_splat<f32>(record, 8);
    const isControl = f32x4.eq(arm, f32x4.splat(0));
    const first = applyForms(0, record, bytes);
    const fitted = i32x4.shuffle(first, first, 1, 1, 1, 1);
    const residual = f32x4.mul(weight, f32x4.sub(v128.load_splat<f32>(record), fitted));
    const response = f32x4.mul(first, residual);
    const counts = v128.and(one, v128.xor(isControl, i32x4(0, 0, 0, -1)));
    v128.store(labels, i64x2.shuffle(i32x4.shuffle(response, weight, 0, 4, 0, 4), counts, 0, 3));
    squares = f32x4.add(squares, v128.and(f32x4.mul(response, response), i32x4(-1, 0, 0, 0)));

    // The place of the row's indicator among the further labels. The control's is NaN, and so none.
    const place = v128.or(f32x4.add(arm, f32x4.splat(<f32>(contrasts - 2))), isControl);
    let places = f32x4(0, 1, 2, 3);
    let to = labels;
    let forms: u32 = 0;
    for (let extra: u32 = 0; extra < 2 * contrasts - 1; extra += 4) {
      let label = v128.and(one, f32x4.eq(places, place));
      if (extra < contrasts - 1) {
        forms += 16 * (contrasts + 1);
        const responses = f32x4.mul(applyForms(forms, record, bytes), residual);
        squares = f32x4.add(squares, f32x4.mul(responses, responses));
        label = f32x4.add(label, responses);
      }
      to += planeBytes;
      v128.store(to, label);
      places = f32x4.add(places, f32x4.splat(4));
    }
  }
  store<f32>(TOTALS + 16, sumLanes(squares));
}
