import { VERSE_COUNT } from "@parms/corpus";
import { analyserFor, courtesies, letterMask, spellingKey, type Word } from "@parms/nlp";
import { type QurTerm, readExtendedQurTerms, readQurTerms } from "@parms/ontologies";
import {
  type Alignment,
  alignPostings,
  documentFrequency,
  type Lists,
  type Postings,
  packLists,
  type StringTable,
  stringTable,
  Vocabulary,
} from "@parms/ranking";
import { compileLexicon, type Lexicon } from "../ask/lexicon.ts";
import { countTerms } from "../data/count.ts";
import { defaultEdition } from "../data/editions.ts";
import { relatedVerses } from "../data/ontologies.ts";
import type { Resources } from "../data/resources.ts";
import { indexedQuestions, questions, subjects } from "../streams/question-index.ts";
import type { Stream } from "../streams/stream.ts";
import type { Family } from "./model.ts";
import { verseTraits } from "./verse-traits.ts";

/** The meaning that the lexicon gives to a greeting or a framing phrase. */
export const COURTESY = "~";

/** How much a term tells, whatever the question. */
export const TERM_TRAITS = ["rarity", "rarityInText", "rarityInQuestions", "rarityInSubjects", "burstiness"];

/** Everything known about the verses in one language, but for the weights of their terms. */
export interface Evidence {
  terms: StringTable;
  /** By term: a word that has it, and its letters for correcting spelling. */
  words: StringTable;
  letterMasks: Int32Array;
  termTraits: Float32Array;
  verseTraits: Float32Array;
  /** By entry of the postings: a bit for each stream that has it. */
  sources: Uint16Array;
  /** The terms of single lines in order. A verse has its text, its subjects, then each of its questions. */
  lines: Lists;
  firstLines: Uint32Array;
  /** By verse: those that QurSim relates to it. */
  related: Lists;
  lexicon: Lexicon;
}

export interface GatheredEvidence {
  evidence: Evidence;
  counts: Postings[];
  alignment: Alignment;
}

export const QURTERMS = ["thesis.qurterms", "qurterms.extended"];

export function lexiconKey(language: string): (folded: string) => string {
  return language === "en" ? spellingKey : (folded) => folded;
}

function lexiconOf(resources: Resources, language: string, family: Family): Lexicon {
  const terms: QurTerm[] = [];
  if (family === "en") {
    terms.push(...resources.parse(QURTERMS[0], ([xml]) => readQurTerms(xml)));
    terms.push(...resources.parse(QURTERMS[1], ([text]) => readExtendedQurTerms(text)));
  }
  // The question index uses a term's usual spelling, so that is one of its meanings.
  const entries = terms.map(({ spellings, meanings }) => ({ spellings, meanings: [spellings[0], ...meanings] }));
  entries.unshift({ spellings: courtesies(language), meanings: [COURTESY] });
  return compileLexicon(entries, lexiconKey(language), (word) => analyserFor(language).word(word).folded);
}

/** The plain text of the verses in a language. */
export function textId(resources: Resources, language: string): string {
  return defaultEdition(resources, language)?.id ?? "quran.simple";
}

function linesOf(
  resources: Resources,
  language: string,
  family: Family,
  termsOf: (line: string) => number[],
): Pick<Evidence, "lines" | "firstLines"> {
  const text = resources.readVerses(textId(resources, language));
  const indexed = family === "other" ? undefined : indexedQuestions(resources, language);
  const lines: number[][] = [];
  const firstLines = new Uint32Array(VERSE_COUNT + 1);
  for (let verse = 0; verse < VERSE_COUNT; verse++) {
    const written = indexed ? [indexed[verse].subjects, ...indexed[verse].questions] : [];
    firstLines[verse + 1] = lines.push(termsOf(text[verse]), ...written.map(termsOf));
  }
  return { lines: packLists(lines), firstLines };
}

function termTraitsOf(streams: readonly Stream[], counts: readonly Postings[], union: Postings): Float32Array {
  const [text] = counts;
  const lists = [union, text, counts[streams.indexOf(questions)], counts[streams.indexOf(subjects)]];
  const termCount = union.starts.length - 1;
  const usualTimes = text.values.reduce((sum, count) => sum + count, 0) / text.values.length;
  const traits = new Float32Array(termCount * TERM_TRAITS.length);
  for (let term = 0, at = 0; term < termCount; term++) {
    for (const list of lists) traits[at++] = list ? 1 - Math.log1p(documentFrequency(list, term)) / 4 : 0;
    // Translators agree on a word that matters, so it stands many times in each verse that has it.
    const verses = documentFrequency(text, term);
    let times = 0;
    for (let entry = 0; entry < verses; entry++) times += text.values[text.starts[term] + entry];
    traits[at++] = Math.log((times / usualTimes + 1) / (verses + 1));
  }
  return traits;
}

export function gatherEvidence(
  resources: Resources,
  language: string,
  streams: readonly Stream[],
  { family, withQurSim }: { family: Family; withQurSim: boolean },
): GatheredEvidence {
  const analyser = analyserFor(language);
  const vocabulary = new Vocabulary();
  const words: string[] = [];
  const remember = (term: number, word: Word): void => {
    if (words[term] === undefined || word.folded.length < words[term].length) words[term] = word.folded;
  };
  const counts = streams.map((stream) =>
    countTerms({ size: VERSE_COUNT, textsOf: stream.texts(resources, language) }, analyser, vocabulary, remember),
  );
  const alignment = alignPostings(counts);
  const sources = new Uint16Array(alignment.union.values.length);
  alignment.places.forEach((places, stream) => {
    for (let at = 0; at < places.length; at++) sources[places[at]] |= 1 << stream;
  });
  const termsOf = (line: string): number[] =>
    analyser
      .terms(line)
      .map((term) => vocabulary.idOf(term))
      .filter((term) => term >= 0);
  const evidence: Evidence = {
    terms: vocabulary.toTable(),
    words: stringTable(vocabulary.terms.map((_, term) => words[term] ?? "")),
    letterMasks: Int32Array.from(vocabulary.terms, letterMask),
    termTraits: termTraitsOf(streams, counts, alignment.union),
    verseTraits: verseTraits(resources, withQurSim),
    sources,
    ...linesOf(resources, language, family, termsOf),
    related: packLists(withQurSim ? relatedVerses(resources, 1) : Array(VERSE_COUNT).fill([])),
    lexicon: lexiconOf(resources, language, family),
  };
  return { evidence, counts, alignment };
}
