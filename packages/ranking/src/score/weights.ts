import { documentLengths, type Postings } from "../postings/postings.ts";

/** How much a term counts. A weight is the product of a part for its rarity and one for its count. */
export interface Weighting {
  rarity(documentFrequency: number, documentCount: number): number;
  /** `relativeLength` is the document's length over the mean length. */
  strength(count: number, relativeLength: number): number;
  /** The term's weight on the question's side, which cosine similarity uses. */
  inQuestion(count: number, documentFrequency: number, documentCount: number): number;
}

const one = (): number => 1;
const raw = (count: number): number => count;

/** log2(N / df), as in appendix 6 of the thesis. */
const idf = (frequency: number, documents: number): number => Math.log2(documents / frequency);

/** (k1 + 1) tf / (tf + k1 (1 - b + b |d| / mean |d|)) */
const saturation =
  (k1: number, b: number) =>
  (count: number, relativeLength: number): number =>
    ((k1 + 1) * count) / (count + k1 * (1 - b + b * relativeLength));

/** Lucene's BM25: the rarity is ln(1 + (N - df + 0.5) / (df + 0.5)). */
export function bm25(k1 = 1.2, b = 0.75): Weighting {
  const rarity = (frequency: number, documents: number): number =>
    Math.log(1 + (documents - frequency + 0.5) / (frequency + 0.5));
  return { rarity, strength: saturation(k1, b), inQuestion: raw };
}

/** The thesis's Okapi (3.1.2), with the rarity of its question side applied to documents too. */
function okapi(a: number, b: number, c: number): Weighting {
  const rarity = (frequency: number, documents: number): number =>
    Math.max(0, Math.log2((documents - frequency + 0.5) / (frequency + 0.5)));
  return { rarity, strength: saturation(a, b), inQuestion: (count) => ((c + 1) * count) / (c + count) };
}

export const WEIGHTINGS = {
  tf: { rarity: one, strength: raw, inQuestion: raw },
  idf: { rarity: idf, strength: one, inQuestion: (_, frequency, documents) => idf(frequency, documents) },
  "tf-idf": {
    rarity: idf,
    strength: raw,
    inQuestion: (count, frequency, documents) => count * idf(frequency, documents),
  },
  okapi: okapi(1.2, 0.75, 1000),
  bm25: bm25(),
} satisfies Record<string, Weighting>;

export type WeightingName = keyof typeof WEIGHTINGS;

/** Turns counts into weights once, so that a question only adds. */
export function weigh(counts: Postings, { rarity, strength }: Pick<Weighting, "rarity" | "strength">): Postings {
  const { starts, documents, documentCount } = counts;
  const lengths = documentLengths(counts);
  const meanLength = lengths.reduce((sum, length) => sum + length, 0) / documentCount;
  const values = new Float32Array(documents.length);
  for (let term = 0; term + 1 < starts.length; term++) {
    const end = starts[term + 1];
    const factor = rarity(end - starts[term], documentCount);
    for (let at = starts[term]; at < end; at++) {
      values[at] = factor * strength(counts.values[at], lengths[documents[at]] / meanLength);
    }
  }
  return { ...counts, values };
}

/** Scales each document's weights to length 1, which makes a sum of products a cosine. */
export function unitLength(weights: Postings): Postings {
  const squares = documentLengths({ ...weights, values: weights.values.map((value) => value * value) });
  const values = weights.values.map((value, at) => value / (Math.sqrt(squares[weights.documents[at]]) || 1));
  return { ...weights, values };
}
