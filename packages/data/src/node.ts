import { closeSync, createReadStream, openSync, readSync } from "node:fs";
import { stat } from "node:fs/promises";
import { CausalError } from "@causal/core";
import type { ByteSource } from "./bytes/byte-source.js";
import type { Seekable } from "./bytes/seekable.js";
import { quotePath } from "./file-label.js";

export * from "./datasets/index.js";
export { writeWhole } from "./write-whole.js";

const READ_BYTES = 262_144;

const NOT_FOUND = "does not exist. Check the path, which starts from the current folder.";
const NOT_ALLOWED = "cannot be read: permission is denied. Make it readable, or use a copy.";
const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: NOT_FOUND,
  ENOTDIR: NOT_FOUND,
  EISDIR: "is a folder. Give the path of a file in it.",
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EBUSY: "is locked by another program. Close it there, or use a copy.",
};

/**
 * A file's bytes, or for "-" standard input's. Nothing is opened until the source is read, and that
 * is also when a missing file is reported. A file can be read more than once.
 */
export function openFile(path: string): ByteSource {
  const isInput = path === "-";
  const source = {
    name: isInput ? "standard input" : path,
    seekable: isInput ? undefined : (): Promise<Seekable | undefined> => seekableFile(path),
    async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
      try {
        yield* isInput ? process.stdin : createReadStream(path, { highWaterMark: READ_BYTES });
      } catch (cause) {
        const { code = "unknown error" } = cause as NodeJS.ErrnoException;
        const problem = PROBLEMS[code] ?? `cannot be read (${code}). Check the path and the disk.`;
        throw new CausalError("invalid-file", `The file ${quotePath(source.name)} ${problem}`, {
          cause,
        });
      }
    },
  };
  return source;
}

/** A pipe or a device has a path too, but can only be read from its start. */
async function seekableFile(path: string): Promise<Seekable | undefined> {
  const status = await stat(path);
  if (!status.isFile()) return undefined;
  return {
    byteLength: status.size,
    async slice(start: number, end: number = status.size): Promise<ArrayBuffer> {
      // Waiting for the system three times takes longer than reading a wide file's short column.
      const handle = openSync(path, "r");
      try {
        const bytes = new Uint8Array(Math.min(end, status.size) - start);
        const bytesRead = readSync(handle, bytes, 0, bytes.length, start);
        return bytesRead === bytes.length ? bytes.buffer : bytes.buffer.slice(0, bytesRead);
      } finally {
        closeSync(handle);
      }
    },
  };
}
