import { crc32 } from "node:zlib";

const ARRAY_TYPES = { Int8Array, Uint8Array, Uint16Array, Int32Array, Uint32Array, Float32Array };

type NumberArray = Int8Array | Uint8Array | Uint16Array | Int32Array | Uint32Array | Float32Array;

/** Plain data whose bulk is in typed arrays. */
export type Storable = NumberArray | string | number | boolean | null | undefined | object;

const MAGIC = 0x534d5250;
const FORMAT_VERSION = 1;
/** The magic number, the version, a checksum of all that follows, and the length of the outline. */
const HEADER_BYTES = 16;

const aligned = (bytes: number): number => Math.ceil(bytes / 8) * 8;

/** A short JSON outline of `value`, followed by the raw bytes of its typed arrays. */
export function encodeBundle(value: Storable): Uint8Array {
  const arrays: { array: NumberArray; offset: number }[] = [];
  let size = 0;
  const outline = Buffer.from(
    JSON.stringify(value, (_, field) => {
      if (!ArrayBuffer.isView(field)) return field;
      const array = field as NumberArray;
      const offset = size;
      arrays.push({ array, offset });
      size += aligned(array.byteLength);
      return { $array: array.constructor.name, offset, length: array.length };
    }),
  );
  const start = aligned(HEADER_BYTES + outline.length);
  const bytes = new Uint8Array(start + size);
  bytes.set(outline, HEADER_BYTES);
  for (const { array, offset } of arrays) {
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), start + offset);
  }
  new Uint32Array(bytes.buffer, 0, 4).set([MAGIC, FORMAT_VERSION, crc32(bytes.subarray(HEADER_BYTES)), outline.length]);
  return bytes;
}

/** The stored value, its arrays being views of `stored`; nothing if it is damaged or of another version. */
export function decodeBundle<T extends Storable>(stored: Uint8Array): T | undefined {
  if (stored.length < HEADER_BYTES) return undefined;
  const bytes = stored.byteOffset % 8 === 0 ? stored : new Uint8Array(stored);
  const [magic, version, checksum, outlineBytes] = new Uint32Array(bytes.buffer, bytes.byteOffset, 4);
  if (magic !== MAGIC || version !== FORMAT_VERSION || checksum !== crc32(bytes.subarray(HEADER_BYTES)))
    return undefined;
  const start = bytes.byteOffset + aligned(HEADER_BYTES + outlineBytes);
  try {
    const outline = new TextDecoder().decode(bytes.subarray(HEADER_BYTES, HEADER_BYTES + outlineBytes));
    return JSON.parse(outline, (_, field) => {
      const type = ARRAY_TYPES[field?.$array as keyof typeof ARRAY_TYPES];
      return type ? new type(bytes.buffer as ArrayBuffer, start + field.offset, field.length) : field;
    });
  } catch {
    // The checksum does not cover the outline's length.
    return undefined;
  }
}
