import { stringAt } from "@parms/ranking";
import { versesOf } from "../data/editions.ts";
import type { QuranText } from "./arabic/quran-text.ts";
import { scriptOf } from "./languages.ts";
import { type Plan, textsFor } from "./plan.ts";
import { type Query, wantedWords, withLeaves } from "./query/syntax.ts";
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

function withWords(query: Query, replace: (word: string) => string[]): Query {
  return withLeaves(query, (leaf) => (leaf.type === "field" ? leaf : { ...leaf, words: leaf.words.flatMap(replace) }));
}

/** Queries like one that found nothing: with its unknown words respelt, or else with fewer demands. They may find nothing too. */
export function nearQueries(plan: Plan, query: Query): { respelt: Query[]; relaxed: Query[] } {
  const words = wantedWords(query);
  const unknown = [...new Set(plan.unknown)].filter((word) => {
    const lacks = (text: SearchedText): boolean =>
      text.read([word], "literal")[0].some((sets) => sets.some(({ size }) => size === 0));
    return !isPattern(word) && (plan.unknown.length === 1 || textsFor(plan, scriptOf(word)).every(lacks));
  });
  const respellings = new Map<string, string[]>();
  for (const word of unknown.length <= MOST_MISSPELT ? unknown : []) {
    const near = textsFor(plan, scriptOf(word)).flatMap((text) =>
      termsNear(text.index, text.fold(word))
        .slice(0, MOST_TRIED)
        .map((term) => spellingOf(plan, text, term)),
    );
    if (near.length === 0) break;
    respellings.set(word, near);
  }
  const count =
    respellings.size < unknown.length ? 0 : Math.max(0, ...[...respellings.values()].map(({ length }) => length));
  const respelt = Array.from({ length: Math.min(count, MOST_TRIED) }, (_, rank) =>
    withWords(query, (word) => [respellings.get(word)?.[rank] ?? respellings.get(word)?.[0] ?? word]),
  );
  const relaxed: Query[] = [];
  if (query.type === "phrase" && words.length > 1) relaxed.push({ type: "words", words });
  if ("words" in query && words.length > 2 && words.length <= LONGEST_SHORTENED && unknown.length < 2) {
    const doubted = unknown.length > 0 ? unknown : words;
    relaxed.push(
      ...doubted
        .map((word): Query => ({ type: "words", words: words.filter((each) => each !== word) }))
        .filter((each) => wantedWords(each).length > 0),
    );
  }
  return { respelt, relaxed };
}
