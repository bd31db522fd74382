import { VERSE_COUNT, type VerseId } from "@parms/corpus";
import type { Edition } from "../../data/editions.ts";
import type { VerseSpans } from "../../data/verse.ts";
import { type Grade, NO_MATCH } from "./grade.ts";

/** Verses in no particular order, each with its grade. */
export interface Found {
  verses: VerseId[];
  grades: Grade[];
}

/** What to highlight in a hit, and the edition to show if the matcher chose one. */
export interface Marks extends VerseSpans {
  edition?: Edition;
}

/** A part of a query, ready to run. */
export interface Matcher {
  /** Roughly the work of `all`. Of several required parts, the cheapest proposes verses and the others test them. */
  readonly cost: number;
  all(): Found;
  /** The grade that `all` gives a verse, or `NO_MATCH`. A match adds its words to `marks`. */
  test(verse: VerseId, marks?: Marks): Grade;
}

export const NOTHING: Matcher = { cost: 0, all: () => ({ verses: [], grades: [] }), test: () => NO_MATCH };

/** Those of `candidates` that a matcher accepts. */
export function keepMatching(matcher: Matcher, candidates: Iterable<VerseId>): Found {
  const found: Found = { verses: [], grades: [] };
  for (const verse of candidates) {
    const grade = matcher.test(verse);
    if (grade === NO_MATCH) continue;
    found.verses.push(verse);
    found.grades.push(grade);
  }
  return found;
}

/** For each verse, one past its entry in the list that is being gathered. All 0 otherwise. */
export const entries = new Int32Array(VERSE_COUNT);
