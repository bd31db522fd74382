import type { VerseId } from "@parms/corpus";
import { versesOf } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import { MUSHAF, type Span } from "../data/verse.ts";

export const COMMON_SPELLING = "quran.simple";

/** A word of the common spelling, or several that the mushaf writes as one: the vocative, and five single places. */
const COMMON_WORD = /يا\sابن\sأم|(?:و?يا|ها)\s[ء-ي]+|لو\u00a0ما|و?ما\u00a0لي|وأن\sلو(?=\sاستقاموا)|[ء-ي]+/g;
/** The signs of a hizb and of a prostration stand apart from the words. */
export const MUSHAF_WORD = /[^\s۞۩]+/g;

/** Visits each word of a verse in the mushaf, with the stretch of the common spelling that answers to it. */
export function forEachWordPair(common: string, mushaf: string, visit: (common: Span, mushaf: Span) => void): void {
  const next = (pattern: RegExp, text: string, from: number): Span | undefined => {
    pattern.lastIndex = from;
    const found = pattern.exec(text);
    return found ? { start: found.index, end: pattern.lastIndex } : undefined;
  };
  let commonWord = next(COMMON_WORD, common, 0);
  let mushafWord = next(MUSHAF_WORD, mushaf, 0);
  while (commonWord && mushafWord) {
    visit(commonWord, mushafWord);
    commonWord = next(COMMON_WORD, common, commonWord.end);
    mushafWord = next(MUSHAF_WORD, mushaf, mushafWord.end);
  }
}

/**
 * Turns spans in a verse's common spelling into spans in the mushaf's, in order and not overlapping. Each covers whole
 * words with their marks, since a cut inside a word would break the joining of its letters.
 */
export function toMushafSpans(resources: Resources, verse: VerseId, spans: readonly Span[]): Span[] {
  const found: Span[] = [];
  if (spans.length === 0) return found;
  const waiting = spans.filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start);
  let next = 0;
  /** The furthest end among the spans that have begun. */
  let reach = 0;
  const common = versesOf(resources, COMMON_SPELLING)[verse];
  forEachWordPair(common, versesOf(resources, MUSHAF)[verse], ({ start, end }, word) => {
    const continued = reach > start;
    for (; next < waiting.length && waiting[next].start < end; next++) reach = Math.max(reach, waiting[next].end);
    if (continued) found[found.length - 1].end = word.end;
    else if (reach > start) found.push({ ...word });
  });
  return found;
}
