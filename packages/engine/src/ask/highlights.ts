import type { VerseId } from "@parms/corpus";
import type { Analyser } from "@parms/nlp";
import { versesOf } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import type { Span, Translation, VerseSpans } from "../data/verse.ts";
import { COMMON_SPELLING, toMushafSpans } from "../search/to-mushaf.ts";
import type { QueryTerm, Ranker } from "./types.ts";

/** A letter has dozens of terms, and marking the slight ones would mark everything. */
const LEAST_SHARE_OF_HEAVIEST = 0.2;

export function termsToMark(terms: readonly QueryTerm[]): Set<string> {
  const least = LEAST_SHARE_OF_HEAVIEST * terms.reduce((most, { weight }) => Math.max(most, weight), 0);
  return new Set(terms.filter(({ weight }) => weight >= least).map(({ term }) => term));
}

export function spansOfTerms(text: string, analyser: Analyser, terms: ReadonlySet<string>): Span[] {
  const spans: Span[] = [];
  analyser.scan(text, ({ term, root, stop }, start, end) => {
    if (!stop && (terms.has(term) || (root !== undefined && terms.has(root)))) spans.push({ start, end });
  });
  return spans;
}

/** Marks whichever of a verse's texts are in the question's language. */
export function highlightVerse(
  resources: Resources,
  { language, analyser }: Pick<Ranker, "language" | "analyser">,
  terms: ReadonlySet<string>,
  verse: VerseId,
  translation: Translation | undefined,
): VerseSpans {
  const common = language === "ar" ? spansOfTerms(versesOf(resources, COMMON_SPELLING)[verse], analyser, terms) : [];
  return {
    arabic: common.length > 0 ? toMushafSpans(resources, verse, common) : common,
    translation: translation?.language === language ? spansOfTerms(translation.text, analyser, terms) : [],
  };
}
