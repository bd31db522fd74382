import { VERSE_COUNT } from "@parms/corpus";
import {
  accumulate,
  addVector,
  documentFrequency,
  dot,
  idOf,
  normalise,
  similarities,
  topScores,
} from "@parms/ranking";
import type { Knowledge } from "../lore/lore.ts";
import { questionTypes, tellingWords } from "./wording.ts";

/** A question, weighed once against the whole Quran. */
export interface Asked {
  types: number[];
  /** The weight of each of its stems and roots; the heaviest has 1. */
  weights: Map<number, number>;
  /** The same for the terms that mark the verses which match it best. */
  feedback: Map<number, number>;
  /** The product of a term's vector with the question's direction. */
  pull(term: number): number;
  /** The same with the direction of the verses that match best. */
  feedbackPull(term: number): number;
  /** Every verse's score in each stream, by vectors, and in all together, as shares of the best verse's. */
  verses: Float32Array[];
  /** The unscaled best score of each. */
  peaks: number[];
}

const FEEDBACK_VERSES = 30;
/** The part of the text, the question index, the commentaries and the vectors in a verse's overall score. */
const PARTS = [0.15, 0.3, 0.2, 0.35];

function scaleToBest(scores: Float32Array): number {
  let best = 1e-6;
  for (let at = 0; at < scores.length; at++) if (scores[at] > best) best = scores[at];
  for (let at = 0; at < scores.length; at++) scores[at] /= best;
  return best;
}

function scaled(weights: Map<number, number>): Map<number, number> {
  const heaviest = Math.max(1e-6, ...weights.values());
  for (const [term, weight] of weights) weights.set(term, weight / heaviest);
  return weights;
}

export function weighQuestion({ lore, vectors }: Knowledge, question: string): Asked {
  const { dimensions } = vectors.words;
  const [direction, feedbackDirection] = [new Float32Array(dimensions), new Float32Array(dimensions)];
  const verses = lore.streams.map(() => new Float32Array(VERSE_COUNT) as Float32Array);
  const weights = new Map<number, number>();
  let total = 1e-6;
  for (const [{ term: stem, root }, weight] of tellingWords(question, "ar")) {
    total += weight;
    for (const term of [idOf(vectors.terms, stem), idOf(vectors.terms, root ?? "")]) {
      if (term < 0 || weights.has(term)) continue;
      weights.set(term, weight * lore.rarity[term]);
      addVector(direction, vectors.words, term, weight);
      for (const [stream, postings] of lore.streams.entries()) accumulate(verses[stream], postings, term, weight);
    }
  }
  normalise(direction);
  verses.push(similarities(vectors.verses, direction));
  const peaks = verses
    .map(scaleToBest)
    .map((peak, stream) => (stream < lore.streams.length ? peak / total / 10 : peak));
  const overall = new Float32Array(VERSE_COUNT);
  verses.forEach((scores, stream) => {
    for (let verse = 0; verse < VERSE_COUNT; verse++) overall[verse] += PARTS[stream] * scores[verse];
  });
  peaks.push(scaleToBest(overall));

  const feedback = new Map<number, number>();
  const { starts, items } = lore.verseTerms;
  for (const { document, score } of topScores(overall, FEEDBACK_VERSES)) {
    addVector(feedbackDirection, vectors.verses, document, score ** 2);
    for (const term of items.subarray(starts[document], starts[document + 1]))
      feedback.set(term, (feedback.get(term) ?? 0) + score ** 2);
  }
  for (const [term, count] of feedback) {
    const expected = (FEEDBACK_VERSES * documentFrequency(lore.streams[0], term)) / VERSE_COUNT;
    feedback.set(term, Math.sqrt(count) * Math.max(0, Math.log((count + 0.5) / (expected + 0.5))));
  }
  normalise(feedbackDirection);
  const pullOf = (towards: Float32Array): Asked["pull"] => {
    const known = new Float32Array(lore.rarity.length);
    return (term) => {
      if (term < 0) return 0;
      known[term] ||= dot(vectors.words, term, towards);
      return known[term];
    };
  };
  return {
    types: questionTypes(question),
    weights: scaled(weights),
    feedback: scaled(feedback),
    pull: pullOf(direction),
    feedbackPull: pullOf(feedbackDirection),
    verses: [...verses, overall],
    peaks,
  };
}
