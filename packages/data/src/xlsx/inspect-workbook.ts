import { throwIfCancelled, type Warning } from "@causal/core";
import { type FileEntry, unzip } from "../bytes/zip.js";
import type { FileLabel } from "../file-label.js";
import { READ_LIMITS } from "../limits.js";

const SHEET = /worksheets\/[^/]+\.xml$/;
const TEXTS_OR_STYLES = /(sharedStrings|styles|workbook|Content_Types\])\.xml$|\.rels$/i;
const SMALL_BYTES = 10_000_000;
const MOST_DEFLATE_EXPANSION = 1032;

/** A formula without a result. One whose result is text may rightly have an empty one. */
const UNCALCULATED =
  /<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/;
const LONGEST_FORMULA = 10_000;

/**
 * Checks what the library that reads the rows does not: the unpacked size, before anything is
 * unpacked; each sheet's checksum; and formulas that were never calculated, which it takes for empty.
 */
export async function inspectWorkbook(
  entries: readonly FileEntry[],
  packedBytes: number,
  file: FileLabel,
  signal: AbortSignal,
): Promise<Warning[]> {
  const sheets = entries.filter(({ filename }) => SHEET.test(filename));
  if (sheets.length === 0) {
    throw file.refuse(
      "invalid-file",
      "is a zip archive, but not an xlsx workbook. Unpack it, or save the table as xlsx or CSV.",
    );
  }
  checkSize(entries, packedBytes, file);
  let cell: string | undefined;
  for (const sheet of sheets) {
    const decoder = new TextDecoder();
    let text = "";
    const write = (chunk: Uint8Array): void => {
      throwIfCancelled(signal);
      text = text.slice(-LONGEST_FORMULA) + decoder.decode(chunk, { stream: true });
      if (text.includes("<f")) cell ??= UNCALCULATED.exec(text)?.[1];
    };
    await unzip(sheet, write);
  }
  if (cell === undefined) return [];
  const message = `${file.subject} has formulas that were never calculated, such as in cell ${cell}. They count as empty. Open and save it in a spreadsheet program to calculate them.`;
  return [{ code: "uncalculated-formulas", message }];
}

/** Both libraries stop at an entry's stated size, so the statements can be trusted, 0 aside. */
function checkSize(entries: readonly FileEntry[], packedBytes: number, file: FileLabel): void {
  const sizeOf = (parts: readonly FileEntry[]): number =>
    parts.reduce(
      (sum, part) => sum + (part.uncompressedSize || MOST_DEFLATE_EXPANSION * part.compressedSize),
      0,
    );
  const { pieceBytes, workbookTextBytes, workbookExpansion } = READ_LIMITS;
  const remedy = "Save the table as CSV.";
  const size = sizeOf(entries);
  if (size > pieceBytes) throw file.tooLarge(pieceBytes, "bytes when unpacked", remedy);
  if (size > Math.max(SMALL_BYTES, workbookExpansion * packedBytes)) {
    throw file.tooLarge(workbookExpansion, "times its size when unpacked", remedy);
  }
  if (
    sizeOf(entries.filter(({ filename }) => TEXTS_OR_STYLES.test(filename))) > workbookTextBytes
  ) {
    throw file.tooLarge(workbookTextBytes, "bytes of texts and styles", remedy);
  }
}
