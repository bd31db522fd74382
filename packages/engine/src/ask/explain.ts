import type { QueryTerm } from "./types.ts";

const ORIGINS: Record<QueryTerm["origin"], string> = {
  question: "from",
  spelling: "a correction of",
  qurterms: "QurTerms for",
  wordnet: "WordNet for",
  vectors: "near in meaning to",
  english: "an English gloss,",
  root: "the root of",
};

export function labelOf({ term, origin, from }: QueryTerm): string {
  return `${term} (${ORIGINS[origin]} "${from}")`;
}
