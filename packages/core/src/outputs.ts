// A learner's outputs, such as class probabilities, follow each other in one array.

/** A view of each output. */
export function splitOutputs(values: Float64Array, count: number): Float64Array[] {
  const rowCount = values.length / count;
  return Array.from({ length: count }, (_, at) =>
    values.subarray(at * rowCount, (at + 1) * rowCount),
  );
}

/** Copies the outputs of some rows to those rows' places among the outputs of all `rowCount`. */
export function placeRows(
  values: Float64Array,
  rows: Uint32Array,
  all: Float64Array,
  rowCount: number,
): void {
  for (let from = 0, to = 0; to < all.length; to += rowCount) {
    for (const row of rows) all[to + row] = values[from++];
  }
}

/** Turns each row's log odds into probabilities, in place. */
export function softmax(outputs: Float64Array[]): Float64Array[] {
  for (let row = 0; row < outputs[0].length; row++) {
    let largest = Number.NEGATIVE_INFINITY;
    for (const output of outputs) largest = Math.max(largest, output[row]);
    let total = 0;
    for (const output of outputs) {
      output[row] = Math.exp(output[row] - largest);
      total += output[row];
    }
    for (const output of outputs) output[row] /= total;
  }
  return outputs;
}
