import { createRequire } from "node:module";
import { create, insertMultiple, search } from "@orama/orama";
import type { Analyser } from "@parms/nlp";
import { accumulate, idOf, topScores, Vocabulary, WEIGHTINGS, weigh } from "@parms/ranking";
import { Index } from "flexsearch";
import MiniSearch from "minisearch";
import { countTerms } from "../../../../packages/engine/src/data/count.ts";

/** Indexes documents, and returns a function from a question to the numbers of its ten best. */
export type Library = (documents: readonly string[], analyser: Analyser) => (question: string) => number[];

const TOP = 10;

export const ours: Library = (documents, analyser) => {
  const vocabulary = new Vocabulary();
  const counts = countTerms({ size: documents.length, textsOf: (id) => [documents[id]] }, analyser, vocabulary);
  const weights = weigh(counts, WEIGHTINGS.bm25);
  const terms = vocabulary.toTable();
  const scores = new Float32Array(documents.length);
  return (question) => {
    scores.fill(0);
    for (const term of new Set(analyser.terms(question))) accumulate(scores, weights, idOf(terms, term), 1);
    return topScores(scores, TOP).map(({ document }) => document);
  };
};

/** Each is set to match any of the question's terms, as its own documentation says. */
export const PEERS: Record<string, Library> = {
  FlexSearch(documents, analyser) {
    const index = new Index({ encode: (text: string) => analyser.terms(text) });
    for (const [id, text] of documents.entries()) index.add(id, text);
    return (question) => index.search(question, { limit: TOP, suggest: true }) as number[];
  },
  MiniSearch(documents, analyser) {
    const index = new MiniSearch({
      fields: ["text"],
      tokenize: (text) => analyser.terms(text),
      processTerm: (term) => term,
    });
    index.addAll(documents.map((text, id) => ({ id, text })));
    return (question) =>
      index
        .search(question)
        .slice(0, TOP)
        .map(({ id }) => id);
  },
  Orama(documents, analyser) {
    const tokenizer = {
      language: "english",
      normalizationCache: new Map(),
      tokenize: (text: string) => analyser.terms(text),
    };
    const index = create({ schema: { text: "string" }, components: { tokenizer } });
    insertMultiple(
      index,
      documents.map((text, id) => ({ id: String(id), text })),
      documents.length,
    );
    return (question) => {
      const result = search(index, { term: question, limit: TOP, threshold: 1 }) as { hits: { id: string }[] };
      return result.hits.map(({ id }) => Number(id));
    };
  },
  "wink-bm25"(documents, analyser) {
    const index = createRequire(import.meta.url)("wink-bm25-text-search")();
    index.defineConfig({ fldWeights: { text: 1 } });
    index.definePrepTasks([(text: string) => analyser.terms(text)]);
    for (const [id, text] of documents.entries()) index.addDoc({ text }, id);
    index.consolidate();
    return (question) => index.search(question, TOP).map(([id]: [string]) => Number(id));
  },
};
