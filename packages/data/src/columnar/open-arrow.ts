import { isCausalError } from "@causal/core";
import {
  type AsyncRecordBatchFileReader,
  DataType,
  Precision,
  type RecordBatch,
  RecordBatchReader,
  type Schema,
  type Vector,
} from "apache-arrow";
import type { Seekable } from "../bytes/seekable.js";
import type { FileLabel } from "../file-label.js";
import { READ_LIMITS } from "../limits.js";
import { type Cell, type ColumnBlock, type Frame, rowNumbers } from "../sheet.js";
import { tidyNames } from "../typing/header.js";
import { checkBatchSize, registerCodecs } from "./arrow-codecs.js";
import { decimalCell } from "./decimal.js";

const END_MARK = "ARROW1";
const BLOCK_ROWS = 16_384;

interface Batches {
  readonly schema: Schema;
  readonly batches: AsyncIterable<RecordBatch>;
}

/** Reads one batch at a time: of the file format by its index, and of a stream as they come. */
export async function openArrow(
  bytes: Seekable | AsyncIterable<Uint8Array>,
  file: FileLabel,
): Promise<Frame> {
  registerCodecs();
  const refuse = (cause: unknown): never => {
    throw isCausalError(cause) && cause.code === "too-large"
      ? file.tooLarge(READ_LIMITS.pieceBytes, "bytes in one batch", "Write smaller batches.")
      : file.damaged("Arrow", cause);
  };
  const { schema, batches } = await ("slice" in bytes ? openFile(bytes) : openStream(bytes)).catch(
    refuse,
  );
  return {
    unit: "row",
    favoursPoint: true,
    names: tidyNames(
      schema.fields.map(({ name }) => name ?? ""),
      file,
    ),
    async *read(positions): AsyncGenerator<ColumnBlock> {
      let rowsBefore = 0;
      try {
        for await (const batch of batches) {
          for (let start = 0; start < batch.numRows; start += BLOCK_ROWS) {
            const end = Math.min(batch.numRows, start + BLOCK_ROWS);
            const columns: ArrayLike<Cell>[] = [];
            for (const at of positions)
              columns[at] = cellsOf((batch.getChildAt(at) as Vector).slice(start, end));
            yield {
              numbers: rowNumbers(rowsBefore + start + 1, end - start),
              column: (at) => columns[at],
            };
          }
          rowsBefore += batch.numRows;
        }
      } catch (cause) {
        refuse(cause);
      }
    },
  };
}

async function openFile(bytes: Seekable): Promise<Batches> {
  const ending = await bytes.slice(bytes.byteLength - END_MARK.length);
  if (new TextDecoder().decode(ending) !== END_MARK) throw new Error("its end is missing");
  // The library seeks only in what has the shape of a Node file handle.
  const handle = {
    fd: 0,
    stat: async () => ({ size: bytes.byteLength }),
    close: async () => {},
    async read(buffer: Uint8Array, offset: number, length: number, position: number) {
      checkBatchSize(length);
      const part = new Uint8Array(await bytes.slice(position, position + length));
      if (part.length < length) throw new Error("its end is missing");
      buffer.set(part, offset);
      return { buffer, bytesRead: length };
    },
  };
  const opened: unknown = await RecordBatchReader.from(handle as never);
  const reader = await (opened as AsyncRecordBatchFileReader).open();
  async function* batches(): AsyncGenerator<RecordBatch> {
    for (let index = 0; index < reader.numRecordBatches; index++) {
      const batch = await reader.readRecordBatch(index);
      if (!batch) throw new Error("a batch is missing");
      yield batch;
    }
  }
  return { schema: reader.schema, batches: batches() };
}

async function openStream(blocks: AsyncIterable<Uint8Array>): Promise<Batches> {
  let heldBytes = 0;
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const block of blocks) {
      heldBytes += block.length;
      checkBatchSize(heldBytes);
      yield block;
    }
  }
  const reader = await (await RecordBatchReader.from(counted())).open();
  if (!reader.schema) throw new Error("it names no columns");
  async function* batches(): AsyncGenerator<RecordBatch> {
    for await (const batch of reader) {
      heldBytes = 0;
      yield batch;
    }
  }
  return { schema: reader.schema, batches: batches() };
}

function cellsOf(vector: Vector): ArrayLike<Cell> {
  const isNumeric =
    DataType.isInt(vector.type) ||
    (DataType.isFloat(vector.type) && vector.type.precision !== Precision.HALF);
  if (isNumeric && vector.nullCount === 0) {
    const values = vector.toArray();
    if (values.length === vector.length) return values;
    throw new Error("a column lacks rows");
  }
  const type = DataType.isDictionary(vector.type) ? vector.type.dictionary : vector.type;
  const cells = Array.from(vector);
  if (DataType.isDate(type) || DataType.isTimestamp(type)) {
    return cells.map((time) => (time === null ? null : new Date(time)));
  }
  if (!DataType.isDecimal(type)) return cells;
  return cells.map((digits) => digits && decimalCell(BigInt(String(digits)), type.scale));
}
