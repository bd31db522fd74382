import { stringAt } from "@parms/ranking";
import { versesOf } from "../data/editions.ts";
import type { QuranText } from "./arabic/quran-text.ts";
import { scriptOf } from "./languages.ts";
import { type Plan, textsFor } from "./plan.ts";
import { type Query, withLeaves } from "./query/syntax.ts";
import { isPattern, type SearchedText } from "./text/searched-text.ts";
import { termsNear } from "./text/terms.ts";

const MOST_TRIED = 4;
const MOST_MISSPELT = 3;
const LONGEST_SHORTENED = 12;

/** A term as the text writes it, without the folding that the index made. */
export function spellingOf(plan: Pick<Plan, "resources">, text: SearchedText, term: number): string {
  const { termStarts, places, verses, starts, ends } = text.index;
  const occurrences = (word: number): number => places.starts[word + 1] - places.starts[word];
  let commonest = termStarts[term];
  for (let word = commonest; word < termStarts[term + 1]; word++)
    if (occurrences(word) > occurrences(commonest)) commonest = word;
  if ("quran" in text) {
    const { spellings, commonSpellings } = (text as QuranText).quran;
    return stringAt(spellings, commonSpellings[commonest]);
  }
  // The middle one of its places, as the first is often a title.
  const position = places.items[places.starts[commonest] + (occurrences(commonest) >> 1)];
  const shown = versesOf(plan.resources, text.id)[verses[position]].slice(starts[position], ends[position]);
  return shown.replace(/['’]s$/, "");
}

function withWords(query: Query, replace: (word: string) => string): Query {
  return withLeaves(query, (leaf) => (leaf.type === "field" ? leaf : { ...leaf, words: leaf.words.map(replace) }));
}

function isUnknown(plan: Plan, word: string): boolean {
  const readings = textsFor(plan, scriptOf(word)).map((text) => text.read([word], "literal")[0]);
  return readings.every((reading) => reading.some((sets) => sets.some(({ size }) => size === 0)));
}

/** The words of a failed query that no searched text has. */
export function unknownWords(plan: Plan): string[] {
  const words = [...new Set(plan.unknown)].filter((word) => !isPattern(word));
  return plan.unknown.length === 1 ? words : words.filter((word) => isUnknown(plan, word));
}

/** The query with its unknown words respelt in a few ways, and the most edits that a word took. They may find nothing. */
export function respelt(plan: Plan, query: Query, unknown: readonly string[]): { queries: Query[]; edits: number } {
  const respellings = new Map<string, string[]>();
  let edits = 0;
  let count = 0;
  for (const word of unknown.length <= MOST_MISSPELT ? unknown : []) {
    const spellings: string[] = [];
    for (const text of textsFor(plan, scriptOf(word))) {
      const near = termsNear(text.index, text.fold(word));
      for (const term of near.terms.slice(0, MOST_TRIED)) spellings.push(spellingOf(plan, text, term));
      edits = Math.max(edits, near.edits);
    }
    if (spellings.length === 0) return { queries: [], edits };
    respellings.set(word, spellings);
    count = Math.max(count, spellings.length);
  }
  const queries: Query[] = [];
  for (let rank = 0; rank < Math.min(count, MOST_TRIED); rank++)
    queries.push(withWords(query, (word) => respellings.get(word)?.[rank] ?? respellings.get(word)?.[0] ?? word));
  return { queries, edits };
}

/** The query with fewer demands: without its quotes, or without one word. */
export function relaxed(query: Query, unknown: readonly string[]): Query[] {
  if (!("words" in query)) return [];
  const { words } = query;
  const shorter = words.length > 2 && words.length <= LONGEST_SHORTENED && unknown.length < 2;
  const doubted = shorter ? words.filter((word) => unknown.length === 0 || word === unknown[0]) : [];
  const lists = doubted.map((word) => words.filter((each) => each !== word));
  if (query.type === "phrase" && words.length > 1) lists.unshift(words);
  return lists.filter(({ length }) => length > 0).map((each) => ({ type: "words", words: each }));
}
