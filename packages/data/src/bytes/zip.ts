import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";

export type { FileEntry };

/** The files that a zip archive lists, one at a time. */
export async function* zipEntries(bytes: Uint8Array): AsyncGenerator<FileEntry> {
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false });
  for await (const entry of zip.getEntriesGenerator()) if (!entry.directory) yield entry;
}

/** Unpacks a file in pieces. It fails on passing the stated size, and on a wrong checksum. */
export async function unzip(entry: FileEntry, write: (chunk: Uint8Array) => void): Promise<void> {
  await entry.getData(new WritableStream({ write }), { checkSignature: true });
}
