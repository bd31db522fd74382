import { VERSE_COUNT } from "@parms/corpus";
import { analyserFor, lightWords, type Word } from "@parms/nlp";
import {
  type Alignment,
  alignPostings,
  type Lists,
  type Postings,
  packLists,
  type StringTable,
  stringTable,
  Vocabulary,
} from "@parms/ranking";
import type { Lexicon } from "../ask/lexicon.ts";
import { countTerms } from "../data/count.ts";
import { defaultEdition } from "../data/editions.ts";
import { relatedVerses } from "../data/ontologies.ts";
import type { Resources } from "../data/resources.ts";
import { indexedQuestions, questions, subjects } from "../streams/question-index.ts";
import type { Stream } from "../streams/stream.ts";
import { lexiconFor } from "./qurterms.ts";
import { type WordList, wordList } from "./spelling.ts";
import { termTraits } from "./term-traits.ts";
import { verseTraits } from "./verse-traits.ts";

/** Everything known about the verses in one language, but for the weights of their terms. */
export interface Evidence {
  terms: StringTable;
  spellings: WordList;
  /** The words of the verses' own lines, as written. */
  everyday: StringTable;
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

function readLines(resources: Resources, language: string, vocabulary: Vocabulary) {
  const text = resources.readVerses(defaultEdition(resources, language)?.id ?? "quran.simple");
  const indexed = indexedQuestions(resources, language);
  const analyser = analyserFor(language);
  const everyday = new Set<string>();
  const items: number[] = [];
  const starts = [0];
  const take = ({ folded, term, stop }: Word): void => {
    everyday.add(folded);
    const id = stop ? -1 : vocabulary.idOf(term);
    if (id >= 0) items.push(id);
  };
  const firstLines = new Uint32Array(VERSE_COUNT + 1);
  for (let verse = 0; verse < VERSE_COUNT; verse++) {
    for (const line of [text[verse], indexed[verse].subjects, ...indexed[verse].questions]) {
      analyser.scan(line, take);
      starts.push(items.length);
    }
    firstLines[verse + 1] = starts.length - 1;
  }
  return { lines: { starts: new Uint32Array(starts), items: new Uint32Array(items) }, firstLines, everyday };
}

export function gatherEvidence(
  resources: Resources,
  language: string,
  streams: readonly Stream[],
  withQurSim: boolean,
): GatheredEvidence {
  const analyser = analyserFor(language);
  const vocabulary = new Vocabulary();
  const uses = new Map<string, number>();
  const counts = streams.map((stream) =>
    countTerms({ size: VERSE_COUNT, textsOf: stream.texts(resources, language) }, analyser, vocabulary, uses),
  );
  const alignment = alignPostings(counts);
  const sources = new Uint16Array(alignment.union.values.length);
  alignment.places.forEach((places, stream) => {
    for (let at = 0; at < places.length; at++) sources[places[at]] |= 1 << stream;
  });
  const { everyday, ...lines } = readLines(resources, language, vocabulary);
  const light = new Set(analyser.terms(lightWords(language)));
  const byStream = {
    all: alignment.union,
    text: counts[0],
    questions: counts[streams.indexOf(questions)],
    subjects: counts[streams.indexOf(subjects)],
  };
  const evidence: Evidence = {
    terms: vocabulary.toTable(),
    spellings: wordList(uses),
    everyday: stringTable([...everyday]),
    termTraits: termTraits(byStream, (term) => light.has(vocabulary.terms[term])),
    verseTraits: verseTraits(resources, withQurSim),
    sources,
    ...lines,
    related: packLists(withQurSim ? relatedVerses(resources, 1) : Array(VERSE_COUNT).fill([])),
    lexicon: lexiconFor(resources, language, (folded) => everyday.has(folded)),
  };
  return { evidence, counts, alignment };
}
