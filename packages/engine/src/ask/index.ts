import { refOf, VERSE_COUNT } from "@parms/corpus";
import { detectLanguage } from "@parms/nlp";
import { defaultEdition, editionById } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import { presentVerse } from "../data/verse.ts";
import { PRESETS, thesisParameters } from "../thesis/parameters.ts";
import { thesisRanker } from "../thesis/ranker.ts";
import { checkQuestion, checkTop } from "./limits.ts";
import type { AskOptions, AskResult, Ranker, RankResult } from "./types.ts";

export interface AskFeature {
  /** The verses that answer a question, with their text and the words that matched. */
  ask(question: string, options?: AskOptions): Promise<AskResult>;
  /** As `ask`, with references and scores alone. */
  rank(question: string, options?: AskOptions): Promise<RankResult>;
}

export function askFeature(resources: Resources): AskFeature {
  function choose(question: string, options: AskOptions): { ranker: Ranker; top: number } {
    checkQuestion(question);
    const { preset, edition } = options;
    if (!preset && !options.parameters) {
      detectLanguage(question);
      const parameters = { ...PRESETS.bps, translation: "en.sahih", weight: "bm25", translateTerms: true } as const;
      return { ranker: thesisRanker(resources, parameters), top: checkTop(options.top ?? 10, VERSE_COUNT) };
    }
    const parameters = thesisParameters(preset, { translation: edition, ...options.parameters });
    return {
      ranker: thesisRanker(resources, parameters),
      top: checkTop(options.top ?? parameters.cutoff, VERSE_COUNT),
    };
  }

  return {
    async rank(question, options = {}) {
      const { ranker, top } = choose(question, options);
      const { verses, confident, corrections, terms } = await ranker.rank(question, top);
      const answers = verses.map(({ document, score }) => ({ ref: refOf(document), score }));
      return { language: ranker.language, confident, streams: ranker.streams, corrections, terms, answers };
    },
    async ask(question, options = {}) {
      const { ranker, top } = choose(question, options);
      const { language, streams, analyser } = ranker;
      const edition = options.edition ? editionById(resources, options.edition) : defaultEdition(resources, language);
      const { verses, confident, corrections, terms, explain } = await ranker.rank(question, top);
      const wanted = new Set(terms.map(({ term }) => term));
      const answers = verses.map(({ document, score }) => {
        const verse = presentVerse(resources, document, edition);
        const translation = analyser.tokens(verse.translation?.text ?? "").filter(({ term }) => wanted.has(term));
        const highlights = { arabic: [], translation: translation.map(({ start, end }) => ({ start, end })) };
        return { ...verse, score, highlights, explanation: options.explain ? explain(document) : undefined };
      });
      return { question, language, confident, streams, corrections, terms, answers };
    },
  };
}
