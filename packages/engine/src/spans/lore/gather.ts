import { memoise } from "@parms/common";
import { VERSE_COUNT, type VerseId } from "@parms/corpus";
import { analyserFor, type Word } from "@parms/nlp";
import {
  addVector,
  bm25,
  documentFrequency,
  idOf,
  normalise,
  type Postings,
  PostingsWriter,
  packLists,
  Vocabulary,
  weigh,
} from "@parms/ranking";
import { concepts, pronouns, readCommentary } from "../../data/ontologies.ts";
import type { Resources } from "../../data/resources.ts";
import type { WordVectors } from "../../fusion/model.ts";
import { indexedQuestions } from "../../streams/question-index.ts";
import { glossesOf } from "./glosses.ts";
import { traitBit, traitsOf } from "./grammar.ts";
import { skeletonOf } from "./locate.ts";
import type { Lore } from "./lore.ts";

export function arabicWords(text: string): Word[] {
  const words: Word[] = [];
  analyserFor("ar").scan(text, (word) => {
    if (word.folded !== "") words.push(word);
  });
  return words;
}

/** Each word's traits, from the vowelled text. A stem is a noun's if it often has a sign that no verb can. */
function wordTraits(resources: Resources, verses: readonly Word[][]): Uint32Array {
  const traits = resources.readVerses("quran.vowelled").flatMap((vowelled, verse) => {
    const written = [...`${vowelled}.`.matchAll(/([ء-ي][ء-ٰ]*)([^ء-ي]*)/g)];
    return verses[verse].map((_, at) => traitsOf(written[at][1], written[at][2]));
  });
  const nominal = traitBit("definite") | traitBit("indefinite") | traitBit("feminine") | traitBit("name");
  const words = verses.flat();
  const votes = new Map<string, number>();
  for (const [place, { term }] of words.entries())
    votes.set(term, (votes.get(term) ?? 0) + (traits[place] & nominal ? 3 : -1));
  return Uint32Array.from(words, ({ term, stop }, place) => {
    const isNoun = !stop && (traits[place] & nominal || (votes.get(term) ?? 0) > 0);
    return traits[place] | (isNoun ? traitBit("noun") : 0);
  });
}

/** Adds to each word with a pronoun the name of its antecedent. QurAna's spelling differs, so letters are counted. */
function addAntecedents(resources: Resources, verse: VerseId, words: readonly Word[], glosses: Word[][]): void {
  const annotated = pronouns(resources)(verse);
  const firm = (text: string): number => text.replace(/[^بت-غف-ه]/g, "").length + (text.match(/ة/g)?.length ?? 0);
  const owners = words.flatMap(({ folded }, word) => Array<number>(firm(folded)).fill(word));
  let letters = 0;
  const ends = new Map<number, number>();
  for (const { id, text } of annotated.segments) {
    letters += firm(text);
    ends.set(id, letters);
  }
  for (const { segment, concept } of annotated.pronouns) {
    const owner = owners[(ends.get(segment) ?? 0) - 1];
    glosses[owner]?.push(...arabicWords(concepts(resources).get(concept)?.arabic ?? ""));
  }
}

function weighed(termsOf: (verse: VerseId) => number[]): Postings {
  const writer = new PostingsWriter();
  for (let verse = 0; verse < VERSE_COUNT; verse++) {
    for (const term of termsOf(verse)) writer.add(term);
    writer.endDocument();
  }
  return weigh(writer.finish(), bm25(1.2, 0.5));
}

export function gatherLore(resources: Resources, vectors: WordVectors, withPacks: boolean): Lore {
  const pairOf = memoise(({ stop, term, root }: Word) =>
    [term, root].map((each) => (stop || !each ? -1 : idOf(vectors.terms, each))),
  );
  const termsOf = (words: readonly Word[]): number[] => {
    const terms: number[] = [];
    for (const word of words) for (const term of pairOf(word)) if (term >= 0) terms.push(term);
    return terms;
  };
  const commentary = (id: string): Word[][] => readCommentary(resources, id).map(arabicWords);
  const verses = resources.readVerses("quran.simple").map(arabicWords);
  const close = ["ar.jalalayn", "ar.muyassar", ...(withPacks ? ["tafsir.ar.mukhtasar"] : [])].map(commentary);
  const commentaries = withPacks ? [...close, commentary("tafsir.ar.saadi")] : close;

  const forms = new Vocabulary();
  const formAt = verses.flat().map(({ folded }) => forms.add(folded));
  const skeletons = new Vocabulary();
  const skeletonIds = forms.terms.map((form) => skeletons.add(skeletonOf(form)));
  const placesOf: number[][] = skeletons.terms.map(() => []);
  for (const [place, form] of formAt.entries()) placesOf[skeletonIds[form]].push(place);
  const glosses = verses.flatMap((words, verse) => {
    const each = close.map((comments) => glossesOf(words, comments[verse]));
    if (withPacks) addAntecedents(resources, verse, words, each[0]);
    return words.map((_, word) => [...new Set(termsOf(each.flatMap((glossed) => glossed[word])))]);
  });
  const lines: number[][] = [];
  const verseLines = indexedQuestions(resources, "ar").map(({ questions, subjects }) =>
    [...questions, subjects].map((line) => lines.push(termsOf(arabicWords(line))) - 1),
  );
  const streams = [
    weighed((verse) => termsOf(verses[verse])),
    weighed((verse) => verseLines[verse].flatMap((line) => lines[line])),
    weighed((verse) => commentaries.flatMap((comments) => termsOf(comments[verse]))),
  ];
  const vector = new Float32Array(vectors.words.dimensions);
  return {
    forms: forms.toTable(),
    formAt: Uint16Array.from(formAt),
    skeletons: skeletons.toTable(),
    skeletonAt: Uint16Array.from(formAt, (form) => skeletonIds[form]),
    placesOf: packLists(placesOf),
    formTerms: Int32Array.from(forms.terms.flatMap((form) => pairOf(analyserFor("ar").word(form)))),
    verseAt: Uint16Array.from(verses.flatMap((words, verse) => words.map(() => verse))),
    traits: wordTraits(resources, verses),
    glosses: packLists(glosses),
    lines: packLists(lines),
    verseLines: packLists(verseLines),
    verseTerms: packLists(verses.map((words) => [...new Set(termsOf(words))])),
    streams,
    rarity: vectors.words.scales.map((_, term) => {
      const frequency = Math.max(...streams.map((stream) => documentFrequency(stream, term)));
      return Math.log(VERSE_COUNT / (frequency + 1)) / Math.log(VERSE_COUNT);
    }),
    vectorLengths: vectors.words.scales.map((_, term) => {
      addVector(vector.fill(0), vectors.words, term);
      return normalise(vector);
    }),
  };
}
