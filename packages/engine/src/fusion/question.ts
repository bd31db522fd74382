import type { Analyser } from "@parms/nlp";
import { matchLexicon } from "../ask/lexicon.ts";
import type { Correction, QueryTerm } from "../ask/types.ts";
import type { Evidence } from "./evidence.ts";
import type { KnownTerm, KnownWords } from "./known-words.ts";
import { COURTESY } from "./qurterms.ts";
import { IN_ASKING, IN_FIRST, IN_LAST, IN_TITLE, placeWords } from "./sentences.ts";
import { TERM_TRAITS } from "./term-traits.ts";

/** A term to search for, with all that is known of how it came up. */
export interface SoughtTerm {
  known: KnownTerm;
  from: string;
  origin: QueryTerm["origin"];
  weight: number;
  count: number;
  place: number;
  /** How far through the question it first stands, from 0 to 1. */
  position: number;
  /** For an added term: its cosine with its source, or its share of the source's meanings. */
  closeness: number;
  /** It only stood in greetings and framing phrases. */
  courtesy: boolean;
  inLexicon: boolean;
}

export interface AnalysedQuestion {
  terms: SoughtTerm[];
  /** The question's own terms in order, as positions in `terms`. */
  sequence: number[];
  corrections: Correction[];
  /** How many of its words are neither stop words nor courtesies, and how many of those are unknown. */
  wordCount: number;
  unknownCount: number;
}

/** Past this many words a question has enough of its own, and neighbours in meaning only add noise. */
const LONGEST_EXPANDED = 12;

export function analyseQuestion(
  question: string,
  analyser: Analyser,
  evidence: Evidence,
  lookUp: KnownWords,
  correct: boolean,
): AnalysedQuestion {
  const words = placeWords(question, analyser);
  const known = words.map(({ word }) => lookUp.of(word));
  const result: AnalysedQuestion = { terms: [], sequence: [], corrections: [], wordCount: 0, unknownCount: 0 };
  const { terms } = result;
  const positions = new Map<number, number>();

  const add = (term: KnownTerm, at: number, from: string, origin: SoughtTerm["origin"], closeness: number): number => {
    let index = positions.get(term.id);
    if (index === undefined) {
      index = terms.length;
      positions.set(term.id, index);
      const position = at / words.length;
      terms.push({
        known: term,
        from,
        origin,
        weight: 0,
        count: 0,
        place: 0,
        position,
        closeness,
        courtesy: true,
        inLexicon: false,
      });
    }
    const sought = terms[index];
    if (sought.origin !== origin && origin !== "spelling") return index;
    sought.count++;
    sought.place |= words[at].place;
    sought.courtesy &&= courtesy[at] === 1;
    sought.inLexicon ||= listed[at] === 1;
    return index;
  };

  const courtesy = new Uint8Array(words.length);
  const listed = new Uint8Array(words.length);
  const matches = matchLexicon(
    evidence.lexicon,
    known.map(({ key }) => key),
  );
  for (const { start, end, meanings } of matches)
    (meanings.startsWith(COURTESY) ? courtesy : listed).fill(1, start, end);

  for (let at = 0; at < words.length; at++) {
    const { word, start, end } = words[at];
    if (word.stop) continue;
    const { term, root } = known[at];
    const from = question.slice(start, end);
    if (!courtesy[at]) result.wordCount++;
    if (root) add(root, at, from, "root", 0);
    if (term) result.sequence.push(add(term, at, from, "question", 0));
    if (term || courtesy[at] || listed[at]) continue;
    if (root) {
      // A guessed root is half a sign that the word is known.
      result.unknownCount += 0.5;
      continue;
    }
    const corrected = correct ? lookUp.correctionOf(word) : undefined;
    if (!corrected) result.unknownCount++;
    else {
      result.sequence.push(add(corrected.term, at, from, "spelling", 0));
      if (result.corrections.some(({ typed }) => typed === from)) continue;
      result.corrections.push({ typed: from, read: corrected.read });
    }
  }
  for (const { start, end, meanings } of matches) {
    if (courtesy[start]) continue;
    const from = question.slice(words[start].start, words[end - 1].end);
    const added = lookUp.meaningsOf(meanings);
    for (const term of added) add(term, start, from, "qurterms", term === added[0] ? 1 : 1 / added.length);
  }
  if (result.wordCount <= LONGEST_EXPANDED) {
    for (let at = 0; at < words.length; at++) {
      if (courtesy[at]) continue;
      for (const { id, nearness } of known[at].term?.neighbours ?? []) {
        add(lookUp.byId(id), at, question.slice(words[at].start, words[at].end), "vectors", nearness);
      }
    }
  }
  return result;
}

export const TERM_FEATURE_COUNT = TERM_TRAITS.length + 16;

/** Writes what a term's weight is worked out from. */
export function describeTerm(
  row: Float32Array,
  term: SoughtTerm,
  { wordCount }: AnalysedQuestion,
  { termTraits }: Evidence,
): void {
  const { known, origin, place } = term;
  let at = 0;
  for (; at < TERM_TRAITS.length; at++) row[at] = termTraits[known.id * TERM_TRAITS.length + at];
  row[at++] = known.vectorLength;
  row[at++] = Math.log(term.count);
  row[at++] = Math.log1p(wordCount) - 2.5;
  row[at++] = place & IN_FIRST ? 1 : 0;
  row[at++] = place & IN_LAST ? 1 : 0;
  row[at++] = place & IN_ASKING ? 1 : 0;
  row[at++] = place & IN_TITLE ? 1 : 0;
  row[at++] = term.position;
  row[at++] = term.courtesy ? 1 : 0;
  row[at++] = term.inLexicon ? 1 : 0;
  row[at++] = origin === "spelling" ? 1 : 0;
  row[at++] = origin === "root" ? 1 : 0;
  row[at++] = origin === "qurterms" ? 1 : 0;
  row[at++] = origin === "qurterms" ? term.closeness : 0;
  row[at++] = origin === "vectors" ? 1 : 0;
  row[at] = origin === "vectors" ? 4 * (term.closeness - 0.7) : 0;
}
