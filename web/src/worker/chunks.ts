// A file is stored in chunks, so that an answer rewrites a few of them, and not megabytes.

const CHUNK_BYTES = 32 * 1024;

export function chunkCount(length: number): number {
  return Math.ceil(length / CHUNK_BYTES);
}

/** The places of the chunks that hold the bytes from `start` up to `end`. */
export function chunksBetween(start: number, end: number): number[] {
  const first = Math.floor(start / CHUNK_BYTES);
  return Array.from({ length: chunkCount(end) - first }, (_, offset) => first + offset);
}

/** A copy, since storing a view would store all that lies behind it. */
export function chunkAt(bytes: Uint8Array, place: number): Uint8Array {
  return bytes.slice(place * CHUNK_BYTES, (place + 1) * CHUNK_BYTES);
}

export function joined(chunks: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.forEach((chunk, place) => {
    bytes.set(chunk, place * CHUNK_BYTES);
  });
  return bytes;
}
