import { entryOf, type Postings } from "@parms/ranking";
import { labelOf } from "../ask/explain.ts";
import type { Explanation, QueryTerm } from "../ask/types.ts";
import type { SoughtTerm } from "./question.ts";

export interface Scoring {
  terms: readonly SoughtTerm[];
  shown: readonly QueryTerm[];
  weights: Postings;
  sources: Uint16Array;
  streams: readonly string[];
}

/** Each term's part of the match, with the streams that have it, and what the closer look changed. */
export function explainVerse(
  { terms, shown, weights, sources, streams }: Scoring,
  verse: number,
  score: number,
): Explanation {
  const parts = terms.flatMap(({ known, weight }, at) => {
    const entry = entryOf(weights, known.id, verse);
    if (entry < 0) return [];
    const holders = streams.filter((_, stream) => sources[entry] & (1 << stream));
    return [{ label: `${labelOf(shown[at])} in ${holders.join(", ")}`, value: weight * weights.values[entry] }];
  });
  const matched = parts.reduce((sum, { value }) => sum + value, 0);
  return {
    label: "score",
    value: score,
    parts: [
      { label: "matching words", value: matched, parts: parts.sort((a, b) => b.value - a.value) },
      {
        label: "word order, meaning, neighbouring verses and how often the verse is asked about",
        value: score - matched,
      },
    ],
  };
}
