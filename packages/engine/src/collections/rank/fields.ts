import type { Analyser } from "@parms/nlp";
import {
  accumulate,
  bm25,
  documentFrequency,
  documentLengths,
  idOf,
  type Postings,
  type StringTable,
  WEIGHTINGS,
  weigh,
} from "@parms/ranking";

/** Some documents, field by field. The values leave out rarity, which depends on all the parts together. */
export interface FieldsPart {
  terms: StringTable;
  fields: Postings[];
  /** Each document's length in each field, over the usual length. */
  lengths: Float32Array[];
}

export function meanLength(counts: Postings): number {
  return counts.values.reduce((sum, count) => sum + count, 0) / (counts.documentCount || 1);
}

/** BM25's part for a term's count, from 0 to 1. `usual` stands for the mean length, which all parts must share. */
export function saturated(counts: Postings, usual: number, k1: number, b: number): [Postings, Float32Array] {
  const { strength } = bm25(k1, b);
  const rescale = meanLength(counts) / usual;
  const weights = weigh(counts, {
    rarity: () => 1 / (k1 + 1),
    strength: (count, length) => strength(count, length * rescale),
  });
  return [weights, Float32Array.from(documentLengths(counts).map((length) => length / usual))];
}

export interface AskedTerm {
  term: string;
  /** Its count in the question, damped. */
  emphasis: number;
  /** Its number in each part, or -1. */
  ids: number[];
  /** How many documents have it in each field. */
  frequencies: number[];
}

const REPEAT_SATURATION = 2;

/** Parts laid end to end. A document's number is its place among them all. */
export class FieldIndex<Part extends FieldsPart = FieldsPart> {
  readonly parts: readonly Part[];
  readonly size: number;
  readonly #firsts = [0];
  readonly #fieldCount: number;

  constructor(parts: readonly Part[], fieldCount: number) {
    this.parts = parts;
    this.#fieldCount = fieldCount;
    for (const [number, { lengths }] of parts.entries()) this.#firsts.push(this.#firsts[number] + lengths[0].length);
    this.size = this.#firsts[parts.length];
  }

  /** The part that has a document, the document's number within it, and the part's own number. */
  locate(document: number): [part: Part, place: number, number: number] {
    let number = 0;
    while (this.#firsts[number + 1] <= document) number++;
    return [this.parts[number], document - this.#firsts[number], number];
  }

  read(question: string, analyser: Analyser): AskedTerm[] {
    const counts = new Map<string, number>();
    analyser.scan(question, ({ term, root, stop }) => {
      if (!stop) for (const each of root ? [term, root] : [term]) counts.set(each, (counts.get(each) ?? 0) + 1);
    });
    return [...counts].map(([term, count]) => {
      const ids = this.parts.map(({ terms }) => idOf(terms, term));
      const frequencies = Array.from({ length: this.#fieldCount }, (_, field) =>
        this.parts.reduce((sum, { fields }, part) => sum + documentFrequency(fields[field], ids[part]), 0),
      );
      const emphasis = ((REPEAT_SATURATION + 1) * count) / (REPEAT_SATURATION + count);
      // A root repeats what its word says, less surely.
      return { term, emphasis: term.startsWith("√") ? emphasis / 2 : emphasis, ids, frequencies };
    });
  }

  rarity(frequency: number): number {
    return WEIGHTINGS.bm25.rarity(frequency, this.size);
  }

  /** Every document's score in one field, given a weight for each term. */
  score(field: number, terms: readonly AskedTerm[], weights: readonly number[]): Float32Array {
    const scores = new Float32Array(this.size);
    this.parts.forEach(({ fields }, part) => {
      const own = scores.subarray(this.#firsts[part], this.#firsts[part + 1]);
      for (const [at, { ids }] of terms.entries()) accumulate(own, fields[field], ids[part], weights[at]);
    });
    return scores;
  }
}

export function highest(scores: Float32Array): number {
  let most = 0;
  for (let at = 0; at < scores.length; at++) if (scores[at] > most) most = scores[at];
  return most;
}

export function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** Adds scores to `sum`, scaled so that the best of them adds `share`. */
export function blend(sum: Float32Array, scores: Float32Array, share: number): void {
  const factor = share / (highest(scores) || 1);
  for (let at = 0; at < sum.length; at++) sum[at] += factor * scores[at];
}
