import type { VerseId } from "@parms/corpus";
import type { Edition } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import { presentVerse, type Span } from "../data/verse.ts";
import { kindOf, occurrencesOf, rankOf } from "./match/grade.ts";
import type { Found, Marks, Matcher } from "./match/matcher.ts";
import { type Hit, MATCH_KINDS, type SearchResult } from "./types.ts";

const VERSE_BITS = 13;
/** Past this many, sorting all the hits is quicker than keeping a short list in order. */
const SHORT_LIST = 64;

const VERSE_MASK = (1 << VERSE_BITS) - 1;
const shortList = new Int32Array(SHORT_LIST);
/** For each kind of match, its verses and then its occurrences. */
const tallies = new Int32Array(2 * MATCH_KINDS.length);

/** The first `count` verses, by grade or in the mushaf's order. */
export function firstVerses({ verses, grades }: Found, count: number, byGrade: boolean): VerseId[] {
  const rankMask = byGrade ? -1 : 0;
  const keys = count > SHORT_LIST ? new Int32Array(verses.length) : shortList;
  let size = 0;
  let worst = 1 << 30;
  for (let at = 0; at < verses.length; at++) {
    const key = ((rankOf(grades[at]) & rankMask) << VERSE_BITS) | verses[at];
    if (key > worst) continue;
    let place = size < count || count > SHORT_LIST ? size++ : size - 1;
    if (count <= SHORT_LIST) for (; place > 0 && keys[place - 1] > key; place--) keys[place] = keys[place - 1];
    keys[place] = key;
    if (size === count && count <= SHORT_LIST) worst = keys[size - 1];
  }
  if (count > SHORT_LIST) keys.sort();
  const first: VerseId[] = [];
  for (let at = 0; at < size && at < count; at++) first.push(keys[at] & VERSE_MASK);
  return first;
}

export function countsOf({ verses, grades }: Found): Pick<SearchResult, "total" | "occurrences" | "counts"> {
  for (let at = 0; at < grades.length; at++) {
    const tally = 2 * kindOf(grades[at]);
    tallies[tally]++;
    tallies[tally + 1] += occurrencesOf(grades[at]);
  }
  const counts: SearchResult["counts"] = {};
  let occurrences = 0;
  for (let tally = 0; tally < tallies.length; tally += 2) {
    if (tallies[tally] === 0) continue;
    counts[MATCH_KINDS[tally / 2]] = { verses: tallies[tally], occurrences: tallies[tally + 1] };
    occurrences += tallies[tally + 1];
    tallies[tally] = tallies[tally + 1] = 0;
  }
  return { total: verses.length, occurrences, counts };
}

/** In order, with those that overlap made one. */
function tidy(spans: Span[]): Span[] {
  if (spans.length < 2 || spans.every((span, at) => at === 0 || spans[at - 1].end < span.start)) return spans;
  const merged: Span[] = [];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

export function hitOf(resources: Resources, verse: VerseId, matcher: Matcher, edition: Edition): Hit {
  const marks: Marks = { arabic: [], translation: [], edition };
  const grade = matcher.test(verse, marks);
  // Adding to the verse is several times quicker than copying it.
  const hit = presentVerse(resources, verse, marks.edition) as Hit;
  hit.match = MATCH_KINDS[kindOf(grade)];
  hit.occurrences = occurrencesOf(grade);
  hit.highlights = { arabic: tidy(marks.arabic), translation: tidy(marks.translation) };
  return hit;
}
