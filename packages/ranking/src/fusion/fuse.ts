import type { Alignment } from "../postings/merge.ts";
import { documentLengths, type Postings } from "../postings/postings.ts";
import { WEIGHTINGS } from "../score/weights.ts";

/** How one stream's counts become weight. */
export interface StreamWeights {
  /** The factor on the stream's own BM25. */
  own: number;
  /** The factor on its counts in the BM25F of all streams together. */
  shared: number;
  /** BM25's k1 and b. */
  saturation: number;
  lengthBias: number;
}

export function relativeLengths(counts: Postings): Float64Array {
  const lengths = documentLengths(counts);
  const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.filter((length) => length > 0).length;
  return lengths.map((length) => length / (mean || 1));
}

/** BM25's rarity of each term. */
export function rarities({ starts, documentCount }: Postings): Float32Array {
  return Float32Array.from(starts.subarray(1), (end, term) =>
    WEIGHTINGS.bm25.rarity(end - starts[term], documentCount),
  );
}

/**
 * Fuses streams at index time, so that a question reads one list for each term, however many streams there are.
 * With x a count over its document's length: weight = Σ own · idf · x / (x + k1) + idf · u / (u + 1), u = Σ shared · x.
 */
export function fuseStreams(
  counts: readonly Postings[],
  { union, places }: Alignment,
  weights: readonly StreamWeights[],
): Postings {
  const values = new Float32Array(union.values.length);
  const together = new Float32Array(values.length);
  counts.forEach((stream, number) => {
    const { own, shared, saturation, lengthBias } = weights[number];
    const { starts, documents } = stream;
    const place = places[number];
    const rarity = rarities(stream);
    const scale = relativeLengths(stream).map((length) => 1 / (1 - lengthBias + lengthBias * length));
    for (let term = 0; term < rarity.length; term++) {
      for (let at = starts[term], end = starts[term + 1]; at < end; at++) {
        const x = stream.values[at] * scale[documents[at]];
        values[place[at]] += (own * rarity[term] * x) / (x + saturation);
        together[place[at]] += shared * x;
      }
    }
  });
  const rarity = rarities(union);
  for (let term = 0; term < rarity.length; term++) {
    for (let at = union.starts[term], end = union.starts[term + 1]; at < end; at++) {
      values[at] += (rarity[term] * together[at]) / (together[at] + 1);
    }
  }
  return { ...union, values };
}
