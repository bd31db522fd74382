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

/** The first `count` verses, by grade or in the mushaf's order. */
export function firstVerses({ verses, grades }: Found, count: number, byGrade: boolean): VerseId[] {
  const keyAt = (at: number): number => (byGrade ? (rankOf(grades[at]) << VERSE_BITS) | verses[at] : verses[at]);
  let keys: number[] = [];
  if (count > SHORT_LIST) keys = [...new Int32Array(verses.map((_, at) => keyAt(at))).sort().subarray(0, count)];
  else {
    for (let at = 0; at < verses.length; at++) {
      const key = keyAt(at);
      if (keys.length === count && key > keys[count - 1]) continue;
      let place = Math.min(keys.length, count - 1);
      for (; place > 0 && keys[place - 1] > key; place--) keys[place] = keys[place - 1];
      keys[place] = key;
    }
  }
  return keys.map((key) => key & ((1 << VERSE_BITS) - 1));
}

export function countsOf({ verses, grades }: Found): Pick<SearchResult, "total" | "occurrences" | "counts"> {
  const byKind: ({ verses: number; occurrences: number } | undefined)[] = MATCH_KINDS.map(() => undefined);
  let occurrences = 0;
  for (let at = 0; at < grades.length; at++) {
    const kind = kindOf(grades[at]);
    const count = byKind[kind] ?? { verses: 0, occurrences: 0 };
    byKind[kind] = count;
    count.verses++;
    count.occurrences += occurrencesOf(grades[at]);
    occurrences += occurrencesOf(grades[at]);
  }
  const counts: SearchResult["counts"] = {};
  for (let kind = 0; kind < byKind.length; kind++) if (byKind[kind]) counts[MATCH_KINDS[kind]] = byKind[kind];
  return { total: verses.length, occurrences, counts };
}

/** In order, with those that overlap made one. */
function tidy(spans: Span[]): Span[] {
  if (spans.every((span, at) => at === 0 || spans[at - 1].end < span.start)) return spans;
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
