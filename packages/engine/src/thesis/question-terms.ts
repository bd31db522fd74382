import { type Analyser, thesisAnalyser } from "@parms/nlp";
import { readQurTerms } from "@parms/ontologies";
import { compileLexicon, matchLexicon } from "../ask/lexicon.ts";
import type { QueryTerm } from "../ask/types.ts";
import { thesaurus } from "../data/ontologies.ts";
import { perEngine, type Resources } from "../data/resources.ts";
import type { ThesisParameters } from "./parameters.ts";

const qurTerms = perEngine((resources) =>
  resources.parse("thesis.qurterms", ([xml]) =>
    compileLexicon(readQurTerms(xml), (word) => [word], thesisAnalyser({ stopWords: false })),
  ),
);

/** Phase I for the question. Each term's `weight` is the number of times it came up. */
export function questionTerms(
  resources: Resources,
  question: string,
  analyser: Analyser,
  { translateTerms, wordnet, ignoreDuplicates }: ThesisParameters,
): QueryTerm[] {
  const terms = new Map<string, QueryTerm>();
  const add = (term: string, from: string, origin: QueryTerm["origin"]): void => {
    const known = terms.get(term);
    if (!known) terms.set(term, { term, from, origin, weight: 1 });
    else if (origin === "question" || !ignoreDuplicates) known.weight++;
  };
  const words: string[] = [];
  const contentWords: string[] = [];
  analyser.scan(question, ({ folded, term, stop }) => {
    words.push(folded);
    if (stop) return;
    contentWords.push(folded);
    add(term, folded, "question");
  });
  if (translateTerms) {
    for (const { start, end, meanings } of matchLexicon(qurTerms(resources), words)) {
      for (const term of analyser.terms(meanings)) add(term, words.slice(start, end).join(" "), "qurterms");
    }
  }
  if (wordnet === "question" || wordnet === "both") {
    for (const word of contentWords) {
      for (const term of analyser.terms(thesaurus(resources)(word)?.join(" ") ?? "")) add(term, word, "wordnet");
    }
  }
  return [...terms.values()];
}
