import { parseRange, VERSE_COUNT, type VerseId } from "@parms/corpus";
import { byScore, evaluate, type Network, type Postings, type Scored, valueAt } from "@parms/ranking";
import type { AnalysedQuestion } from "./question.ts";

/** A division of the Quran into runs of verses, such as the shared task's. They may overlap. */
export interface Passages {
  verses: VerseId[][];
  /** By verse: the passages that hold it. */
  holders: number[][];
}

const divisions = new WeakMap<readonly string[], Passages>();

/** `ids` are ranges such as `7:85-93`. */
export function passagesOf(ids: readonly string[]): Passages {
  let passages = divisions.get(ids);
  if (!passages) {
    const verses = ids.map(parseRange);
    const holders: number[][] = Array.from({ length: VERSE_COUNT }, () => []);
    verses.forEach((members, passage) => {
      for (const verse of members) holders[verse].push(passage);
    });
    passages = { verses, holders };
    divisions.set(ids, passages);
  }
  return passages;
}

/** The passages that hold ranked verses, best first, each with the scores of its verses in falling order. */
export function groupByPassage({ holders }: Passages, ranked: readonly Scored[]): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (const { document, score } of ranked) {
    for (const passage of holders[document]) groups.set(passage, [...(groups.get(passage) ?? []), score]);
  }
  return groups;
}

export const PASSAGE_FEATURE_COUNT = 4;

/** A passage is as good as its verses are, and better where they share the question's terms out between them. */
export function describePassages(
  passages: Passages,
  groups: Map<number, number[]>,
  question: AnalysedQuestion,
  weights: Postings,
): Float32Array {
  const rows = [...groups].flatMap(([passage, scores]) => {
    const verses = passages.verses[passage];
    let together = 0;
    for (const { known, weight } of question.terms) {
      together += weight * verses.reduce((most, verse) => Math.max(most, valueAt(weights, known.id, verse)), 0);
    }
    const support = Math.log(scores.reduce((sum, score) => sum + Math.exp(score - scores[0]), 0));
    return [scores[0] / 2, support, together / 4, Math.log(verses.length) - 1.5];
  });
  return Float32Array.from(rows);
}

export function judgePassages(groups: Map<number, number[]>, rows: Float32Array, network: Network): Scored[] {
  return [...groups.keys()]
    .map((document, row) => ({ document, score: evaluate(network, rows, row * PASSAGE_FEATURE_COUNT) }))
    .sort(byScore);
}
