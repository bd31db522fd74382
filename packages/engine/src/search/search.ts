import { suraOf, type VerseId } from "@parms/corpus";
import type { Edition } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import { attempt, fallBack } from "./attempts.ts";
import { gradeOf, KIND, occurrencesOf } from "./match/grade.ts";
import { type Found, type Matcher, NOTHING } from "./match/matcher.ts";
import { countsOf, firstVerses, hitOf } from "./page.ts";
import { explanationOf } from "./plan.ts";
import { wantedLeaves, written } from "./query/syntax.ts";
import { readQuery } from "./read-query.ts";
import { referenceIn } from "./reference.ts";
import { isPlaceInWords, rewritesOf } from "./rewrites.ts";
import type { SearchOptions, SearchResult } from "./types.ts";

/** All the hits of a query, before a page of them is shown. */
interface Outcome extends Pick<SearchResult, "readAs" | "streams" | "suggestions"> {
  matcher: Matcher;
  found: Found;
  edition: Edition;
  /** The hits are in the order that the user gave. */
  ordered?: boolean;
}

const REFERRED = gradeOf(KIND.reference, 0, 0);

function referred(readAs: string, verses: VerseId[], edition: Edition): Outcome {
  const found = { verses, grades: verses.map(() => REFERRED) };
  const matcher = { cost: verses.length, all: () => found, test: () => REFERRED };
  return { readAs, streams: ["references"], suggestions: [], matcher, found, edition, ordered: true };
}

/** A sura's name is often a word too: its first verse leads, and the verses with the word follow. */
function ledBy(first: VerseId, outcome: Outcome): Outcome {
  const { matcher, found } = outcome;
  const at = found.verses.includes(first) ? found.verses.indexOf(first) : found.verses.push(first) - 1;
  const grade = gradeOf(KIND.reference, 0, occurrencesOf(found.grades[at] ?? 0));
  found.grades[at] = grade;
  outcome.streams.unshift("references");
  outcome.matcher = {
    cost: matcher.cost,
    all: () => found,
    test(verse, marks) {
      const own = matcher.test(verse, marks);
      return verse === first ? grade : own;
    },
  };
  return outcome;
}

/** The first rewriting of a query that has hits. Its notes then replace those of the query as typed. */
function rewritten(resources: Resources, typed: string, shown: Edition, notes: Set<string>): Outcome | undefined {
  for (const { text, note } of rewritesOf(typed)) {
    const own = new Set([note]);
    const outcome = findAll(resources, text, shown, own, false);
    // A guess at a sound is no evidence for a rewriting, and is made of the query as typed.
    if (outcome.found.verses.length === 0 || outcome.streams.includes("sound")) continue;
    notes.clear();
    for (const each of own) notes.add(each);
    return outcome;
  }
  return undefined;
}

function findAll(resources: Resources, text: string, shown: Edition, notes: Set<string>, mayRewrite = true): Outcome {
  const { query, editionNames, editions } = readQuery(resources, text, shown, notes);
  const edition = editions[0] ?? shown;
  const fields = editionNames.reduce((all, name) => `${all} edition:${name}`, "");
  const reference = referenceIn(text, query);
  if (reference && !reference.ambiguous) return referred(text.trim(), reference.verses, edition);
  if (!query) {
    notes.add("There is nothing to look for. Give a word, a reference or a filter.");
    return { readAs: "", streams: [], suggestions: [], matcher: NOTHING, found: NOTHING.all(), edition };
  }

  const scope = { resources, shown, editions, notes };
  const first = attempt(scope, query);
  const empty = first.found.verses.length === 0;
  if (reference && empty) return referred(text.trim(), reference.verses, edition);
  // A filter that was typed is meant, so a query that has one is never taken another way.
  const isFree =
    mayRewrite && (empty || isPlaceInWords(text)) && wantedLeaves(query).every(({ type }) => type !== "field");
  const other = isFree ? rewritten(resources, text, shown, notes) : undefined;
  if (other) return other;
  const { second = first, suggestions } = empty ? fallBack(scope, first) : { suggestions: [] };
  const outcome = {
    readAs: written(second.query) + fields,
    streams: second.plan.streams,
    suggestions: suggestions.map((suggestion) => suggestion + fields),
    matcher: second.matcher,
    found: second.found,
    edition: second.plan.edition,
  };
  const namesOneSura =
    reference && suraOf(reference.verses[0]) === suraOf(reference.verses[reference.verses.length - 1]);
  return namesOneSura ? ledBy(reference.verses[0], outcome) : outcome;
}

export function search(
  resources: Resources,
  query: string,
  shown: Edition,
  { top, offset, order }: Required<Omit<SearchOptions, "edition">>,
): SearchResult {
  const notes = new Set<string>();
  let outcome: Outcome;
  try {
    outcome = findAll(resources, query, shown, notes);
  } catch (error) {
    notes.add(explanationOf(error));
    outcome = { ...referred(query.trim(), [], shown), streams: [] };
  }
  const { readAs, streams, suggestions, matcher, found, edition } = outcome;
  const byGrade = order === "relevance";
  const verses = outcome.ordered && byGrade ? found.verses : firstVerses(found, offset + top, byGrade);
  const hits = verses.slice(offset, offset + top).map((verse) => hitOf(resources, verse, matcher, edition));
  const { total, occurrences, counts } = countsOf(found);
  return { query, readAs, notes: [...notes], suggestions, streams, total, occurrences, counts, offset, hits };
}
