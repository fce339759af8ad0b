// Values as bytes, by V8's structured clone, so that whatever can reach a thread can reach a machine.
import { createHash } from "node:crypto";
import { DefaultSerializer, Deserializer } from "node:v8";

const VIEWS = [
  ...[Uint8Array, Uint8ClampedArray, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array, DataView],
] as readonly (new (
  buffer: ArrayBufferLike,
) => ArrayBufferView)[];

/** An array of this many bytes is worth a name of its own, so that jobs can share it. */
const LARGE_BYTES = 16_384;

const INLINE = 0;

export function hashOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("base64url");
}

/** The value's structure, followed by its arrays of at least `large` bytes, which are not copied. */
export function pack(value: unknown, large: number = LARGE_BYTES): Uint8Array[] {
  const arrays: Uint8Array[] = [];
  const writer = Object.assign(new DefaultSerializer(), {
    _writeHostObject(view: ArrayBufferView): void {
      const type = VIEWS.findIndex((candidate) => view instanceof candidate);
      if (type < 0) throw new TypeError(`A ${view.constructor.name} cannot be sent to a worker.`);
      const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
      writer.writeUint32(type);
      writer.writeUint32(Number(view.buffer instanceof SharedArrayBuffer));
      writer.writeUint32(bytes.length < large ? INLINE : arrays.push(bytes));
      if (bytes.length >= large) return;
      writer.writeDouble(bytes.length);
      writer.writeRawBytes(bytes);
    },
  });
  writer.writeHeader();
  writer.writeValue(value);
  return [writer.releaseBuffer(), ...arrays];
}

/** Each large part must fill a SharedArrayBuffer. An array that was shared is a view of its part. */
export function unpack(parts: readonly Uint8Array[]): unknown {
  const reader = Object.assign(new Deserializer(parts[0]), {
    _readHostObject(): ArrayBufferView {
      const View = VIEWS[reader.readUint32()];
      const isShared = reader.readUint32() === 1;
      const place = reader.readUint32();
      if (isShared && place !== INLINE) return new View(parts[place].buffer);
      // Copied, because a task may write to its input, and equal arrays have one blob.
      const bytes = place === INLINE ? reader.readRawBytes(reader.readDouble()) : parts[place];
      const buffer = new (isShared ? SharedArrayBuffer : ArrayBuffer)(bytes.length);
      new Uint8Array(buffer).set(bytes);
      return new View(buffer);
    },
  });
  reader.readHeader();
  return reader.readValue();
}
