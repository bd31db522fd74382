import type { Verse, VerseSpans } from "../data/verse.ts";

export const SEARCH_ORDERS = ["relevance", "mushaf"] as const;

export interface SearchOptions {
  /** How many hits, from 1 to 6,236. Twenty by default. */
  top?: number;
  /** How many hits to skip, for paging. */
  offset?: number;
  order?: (typeof SEARCH_ORDERS)[number];
  /** The translation to show and to search. An `edition:` in the query overrides it. */
  edition?: string;
}

/**
 * How a verse matched, from the closest to the loosest. A hit has the loosest kind among the query's words.
 * `spelling` is another spelling or a look-alike word, `affix` the word with prefixes or suffixes attached,
 * `stem` another inflection in a translation, and `filter` a query of filters alone.
 */
export const MATCH_KINDS = [
  "reference",
  "exact",
  "affix",
  "spelling",
  "stem",
  "lemma",
  "root",
  "sound",
  "filter",
] as const;

export type MatchKind = (typeof MATCH_KINDS)[number];

export interface Hit extends Verse {
  match: MatchKind;
  /** How often the query's words and phrases occur in this verse. */
  occurrences: number;
  /** Offsets into `arabic` and `translation.text`. */
  highlights: VerseSpans;
}

export interface SearchResult {
  query: string;
  /** The query as it was understood, in the query syntax. */
  readAs: string;
  /** Sentences for the user: what was repaired or left out, and why other texts were searched. */
  notes: string[];
  /** Whole queries, spelt differently, that do have hits. */
  suggestions: string[];
  /** The texts and annotations that were searched, by dataset id, and `sound` or `references`. */
  streams: string[];
  /** The number of verses that match. */
  total: number;
  /** The number of matching words and phrases in those verses. */
  occurrences: number;
  /** `total` and `occurrences`, split by the verses' kind of match. */
  counts: Partial<Record<MatchKind, { verses: number; occurrences: number }>>;
  offset: number;
  hits: Hit[];
}

export interface SuggestOptions {
  /** How many completions, from 1 to 100. Eight by default. */
  top?: number;
  /** The translation whose words are offered. */
  edition?: string;
}

export interface Completion {
  /** The whole query, with its last word completed. */
  text: string;
  /** The word or name to show. */
  label: string;
  kind: "word" | "sura";
  /** How many verses hold the word, or belong to the sura. */
  verses: number;
}
