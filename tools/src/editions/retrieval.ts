import { seededRandom, shuffled } from "@parms/common";
import { VERSE_COUNT } from "@parms/corpus";
import type { DataStore } from "@parms/datasets";
import { type Analyser, analyserFor } from "@parms/nlp";
import { accumulate, bm25, PostingsWriter, type Scored, topScores, Vocabulary, weigh } from "@parms/ranking";
import { correctedVerses, translationsIn } from "./shelf.ts";

const QUERIES = 1500;
const SEED = 44;

interface Case {
  query: string;
  from: number;
  wanted: number;
}

function searchOver(verses: readonly string[], analyser: Analyser): (query: string) => Scored[] {
  const vocabulary = new Vocabulary();
  const writer = new PostingsWriter();
  for (const verse of verses) {
    for (const term of analyser.terms(verse)) writer.add(vocabulary.add(term));
    writer.endDocument();
  }
  const weights = weigh(writer.finish(), bm25());
  return (query) => {
    const scores = new Float32Array(VERSE_COUNT);
    for (const term of new Set(analyser.terms(query))) accumulate(scores, weights, vocabulary.add(term), 1);
    return topScores(scores, 11);
  };
}

function sampleOfVerses(): number[] {
  const verses = Array.from({ length: VERSE_COUNT }, (_, verse) => verse);
  return shuffled(verses, seededRandom(SEED)).slice(0, QUERIES);
}

/**
 * A verse must find the one that is most like it in English. Finding the same verse in another translation
 * would be a poorer test of a stemmer: there, unlike in a question, the words have the same endings.
 */
function twinCases(verses: readonly string[], english: readonly string[]): Case[] {
  const search = searchOver(english, analyserFor("en"));
  return sampleOfVerses().flatMap((from) => {
    const twin = search(english[from]).find(({ document }) => document !== from);
    return twin ? { query: verses[from], from, wanted: twin.document } : [];
  });
}

/** A function that gives an analyser's MRR@10 on the translations of a language. */
export function measure(store: DataStore, language: string): (analyser: Analyser) => number {
  const verses = correctedVerses(store, translationsIn(language)[0].id);
  const cases = twinCases(verses, correctedVerses(store, "en.sahih"));
  return (analyser) => {
    const search = searchOver(verses, analyser);
    let sum = 0;
    for (const { query, from, wanted } of cases) {
      const found = search(query).filter(({ document }) => document !== from);
      const rank = 1 + found.slice(0, 10).findIndex(({ document }) => document === wanted);
      if (rank > 0) sum += 1 / rank;
    }
    return sum / cases.length;
  };
}
