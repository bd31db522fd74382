/** Vectors of one length, each stored as a direction in bytes and a factor that restores its size. */
export interface Vectors {
  dimensions: number;
  bytes: Int8Array;
  scales: Float32Array;
}

/** Packs rows of `dimensions` numbers into a quarter of the room. */
export function quantise(rows: Float32Array, dimensions: number): Vectors {
  const scales = new Float32Array(rows.length / dimensions);
  const bytes = new Int8Array(rows.length);
  for (let row = 0, start = 0; row < scales.length; row++, start += dimensions) {
    let largest = 0;
    for (let at = start; at < start + dimensions; at++) largest = Math.max(largest, Math.abs(rows[at]));
    scales[row] = largest / 127;
    for (let at = start; at < start + dimensions; at++) bytes[at] = Math.round(rows[at] / scales[row]);
  }
  return { dimensions, bytes, scales };
}

export function dot({ dimensions, bytes, scales }: Vectors, row: number, other: Float32Array): number {
  let even = 0;
  let odd = 0;
  let at = 0;
  const start = row * dimensions;
  for (; at + 1 < dimensions; at += 2) {
    even += bytes[start + at] * other[at];
    odd += bytes[start + at + 1] * other[at + 1];
  }
  if (at < dimensions) even += bytes[start + at] * other[at];
  return (even + odd) * scales[row];
}

/** Adds `factor` times a row to `sum`. */
export function addVector(sum: Float32Array, { dimensions, bytes, scales }: Vectors, row: number, factor = 1): void {
  const scale = factor * scales[row];
  for (let at = 0, start = row * dimensions; at < dimensions; at++) sum[at] += scale * bytes[start + at];
}

/** Scales a vector to length 1, in place, and returns the length that it had. */
export function normalise(vector: Float32Array): number {
  let squares = 0;
  for (let at = 0; at < vector.length; at++) squares += vector[at] * vector[at];
  const length = Math.sqrt(squares);
  if (length > 0) for (let at = 0; at < vector.length; at++) vector[at] /= length;
  return length;
}

/** The product of every row with `other`: cosines, where all have length 1. */
export function similarities(vectors: Vectors, other: Float32Array): Float32Array {
  const scores = new Float32Array(vectors.scales.length);
  for (let row = 0; row < scores.length; row++) scores[row] = dot(vectors, row, other);
  return scores;
}
