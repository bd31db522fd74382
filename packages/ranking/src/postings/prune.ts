import type { Postings } from "./postings.ts";

/**
 * Keeps each term's `most` heaviest entries, and any that tie with the lightest of those.
 * Returns with them the positions that they had, for data that runs beside the entries.
 */
export function prunePostings(postings: Postings, most: number): { postings: Postings; kept: Uint32Array } {
  const { documents, values } = postings;
  const starts = new Uint32Array(postings.starts.length);
  const positions = new Uint32Array(values.length);
  let size = 0;
  for (let term = 0; term + 1 < starts.length; term++) {
    const [start, end] = [postings.starts[term], postings.starts[term + 1]];
    const lightest =
      end - start > most ? values.slice(start, end).sort()[end - start - most] : Number.NEGATIVE_INFINITY;
    for (let at = start; at < end; at++) if (values[at] >= lightest) positions[size++] = at;
    starts[term + 1] = size;
  }
  const kept = positions.subarray(0, size);
  return { postings: { ...postings, starts, documents: picked(documents, kept), values: picked(values, kept) }, kept };
}

/** The items at some rising positions. */
export function picked<T extends Uint16Array | Uint32Array | Float32Array>(items: T, positions: Uint32Array): T {
  const result = items.slice(0, positions.length) as T;
  for (let at = 0; at < positions.length; at++) result[at] = items[positions[at]];
  return result;
}
