import { documentFrequency, type Postings } from "../postings/postings.ts";

/** Adds a term's weights, times `factor`, to the scores of the documents that hold it. */
export function accumulate(scores: Float32Array, postings: Postings, term: number, factor: number): void {
  if (documentFrequency(postings, term) === 0) return;
  const { starts, documents, values } = postings;
  const end = starts[term + 1] | 0;
  let at = starts[term] | 0;
  // Unrolled, because this loop is most of the time that a question takes.
  for (; at + 3 < end; at += 4) {
    scores[documents[at]] += factor * values[at];
    scores[documents[at + 1]] += factor * values[at + 1];
    scores[documents[at + 2]] += factor * values[at + 2];
    scores[documents[at + 3]] += factor * values[at + 3];
  }
  for (; at < end; at++) scores[documents[at]] += factor * values[at];
}
