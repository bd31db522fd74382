import { memoise } from "@parms/common";
import { VERSE_COUNT, type VerseId } from "@parms/corpus";
import type { Analyser, Token } from "@parms/nlp";
import { versesOf } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import type { Span, Translation, VerseSpans } from "../data/verse.ts";
import { COMMON_SPELLING, toMushafSpans } from "../search/to-mushaf.ts";
import type { QueryTerm, Ranker } from "./types.ts";

/** A letter has dozens of terms, and marking the slight ones would mark everything. */
const LEAST_SHARE_OF_HEAVIEST = 0.2;
const KEPT_ANALYSERS = 3;

export function termsToMark(terms: readonly QueryTerm[]): Set<string> {
  const least = LEAST_SHARE_OF_HEAVIEST * terms.reduce((most, { weight }) => Math.max(most, weight), 0);
  return new Set(terms.filter(({ weight }) => weight >= least).map(({ term }) => term));
}

/** Each word as its term, then perhaps as its root. */
function tokensOf(text: string, analyser: Analyser): Token[] {
  const tokens: Token[] = [];
  analyser.scan(text, ({ term, root, stop }, start, end) => {
    if (!stop) tokens.push({ term, start, end });
    if (root) tokens.push({ term: root, start, end });
  });
  return tokens;
}

/** The verses that answer one question answer many, so their tokens are kept. */
const verseTokens = memoise(
  (analyser: Analyser) => memoise((text: string) => tokensOf(text, analyser), VERSE_COUNT),
  KEPT_ANALYSERS,
);

function spansAmong(tokens: readonly Token[], terms: ReadonlySet<string>): Span[] {
  const spans: Span[] = [];
  for (const { term, start, end } of tokens)
    if (terms.has(term) && spans.at(-1)?.start !== start) spans.push({ start, end });
  return spans;
}

export function spansOfTerms(text: string, analyser: Analyser, terms: ReadonlySet<string>): Span[] {
  return spansAmong(tokensOf(text, analyser), terms);
}

/** Marks whichever of a verse's texts are in the question's language. */
export function highlightVerse(
  resources: Resources,
  { language, analyser }: Pick<Ranker, "language" | "analyser">,
  terms: ReadonlySet<string>,
  verse: VerseId,
  translation: Translation | undefined,
): VerseSpans {
  const spansIn = (text: string): Span[] => spansAmong(verseTokens(analyser)(text), terms);
  const common = language === "ar" ? spansIn(versesOf(resources, COMMON_SPELLING)[verse]) : [];
  return {
    arabic: common.length > 0 ? toMushafSpans(resources, verse, common) : common,
    translation: translation?.language === language ? spansIn(translation.text) : [],
  };
}
