import { entryOf, type Scored } from "@parms/ranking";
import { labelOf } from "../ask/explain.ts";
import type { Explanation, QueryTerm } from "../ask/types.ts";
import type { Opened } from "./open.ts";
import type { SoughtTerm } from "./question.ts";

/** Each term's part of a verse's match, with the streams that have it there. */
export function explainMatch(
  { matcher, weights, streams }: Opened,
  terms: readonly SoughtTerm[],
  shown: readonly QueryTerm[],
  verse: number,
): Explanation[] {
  return terms.flatMap(({ known, weight }, at) => {
    const entry = entryOf(weights, known.id, verse);
    if (entry < 0) return [];
    const holders = streams.filter((_, stream) => matcher.evidence.sources[entry] & (1 << stream));
    return [{ label: `${labelOf(shown[at])} in ${holders.join(", ")}`, value: weight * weights.values[entry] }];
  });
}

/** The match, and what the closer look made of it. */
export function explainVerse(terms: readonly Explanation[], ranked: readonly Scored[], verse: number): Explanation {
  const score = ranked.find(({ document }) => document === verse)?.score ?? 0;
  const parts = terms.filter(({ value }) => value > 0).sort((a, b) => b.value - a.value);
  const matched = parts.reduce((sum, { value }) => sum + value, 0);
  return {
    label: "score",
    value: score,
    parts: [
      { label: "matching words", value: matched, parts },
      { label: "a closer look at word order, meaning and the verses around it", value: score - matched },
    ],
  };
}
