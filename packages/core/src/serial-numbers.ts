import type { Encoding, Features } from "./encoding.js";
import type { Warning } from "./errors.js";
import { quote } from "./text.js";

/**
 * A serial number tells a model the order of the file, which often follows the treatment or the
 * outcome. It is not refused as a textual identifier is, since rows may be sorted by a real count.
 */
export function serialNumberWarnings(encoding: Encoding, { columns }: Features): Warning[] {
  return columns.flatMap(({ name, values, levelCount }, column) => {
    if (levelCount > 0 || encoding[column].storedAs) return [];
    const sign = Math.sign(values[1] - values[0]);
    const isSerial = values.every(
      (value, row) =>
        Number.isInteger(value) && (row === 0 || sign * (value - values[row - 1]) > 0),
    );
    if (!isSerial) return [];
    const message = `The covariate ${quote(name)} counts ${sign > 0 ? "up" : "down"} with the rows, so the model can learn the file's order from it. If it identifies rows, pass it as \`id\`.`;
    return { code: "serial-number", message, column: name };
  });
}
