import type { FileLabel } from "../file-label.js";

/** Deflate expands by at most 1,032 to 1, so one step yields at most about 8 MB. */
const STEP_BYTES = 8192;

/** Unpacks gzip, checking its checksum and that it is complete. Members are read one after another. */
export async function* gunzip(
  blocks: AsyncIterable<Uint8Array>,
  file: FileLabel,
): AsyncGenerator<Uint8Array> {
  const { Inflate } = await import("pako");
  const output: Uint8Array[] = [];
  const damaged = (): Error =>
    file.refuse("invalid-file", "is a damaged or incomplete gzip file. Copy or export it again.");
  let inflater: InstanceType<typeof Inflate> | undefined;
  for await (const block of blocks) {
    for (let start = 0; start < block.length; start += STEP_BYTES) {
      const step = block.subarray(start, start + STEP_BYTES);
      // An inflater stops for good when a member ends exactly with a step. Zeros are padding.
      if (!inflater || (inflater.ended && step[0] !== 0)) {
        inflater = new Inflate();
        inflater.onData = (chunk: Uint8Array): void => void output.push(chunk);
      }
      if (!inflater.push(step)) throw damaged();
      yield* output.splice(0);
    }
  }
  if (!inflater?.ended) throw damaged();
}
