import { findReference, VERSE_COUNT, type VerseId } from "@parms/corpus";
import { analyserFor, detectLanguage } from "@parms/nlp";
import type { Resources } from "../data/resources.ts";
import { fusionRanker } from "../fusion/ranker.ts";
import { thesisParameters } from "../thesis/parameters.ts";
import { thesisRanker } from "../thesis/ranker.ts";
import { checkQuestion, checkTop } from "./limits.ts";
import type { AskOptions, Ranker } from "./types.ts";

const DEFAULT_TOP = 10;

/** A question that is only a reference is answered by the verses that it names. */
function referenceRanker(verses: readonly VerseId[], language: string): Ranker {
  return {
    language,
    analyser: analyserFor(language),
    rank: (_, top) => ({
      verses: verses.slice(0, top).map((document) => ({ document, score: 1 })),
      confident: true,
      streams: ["reference"],
      corrections: [],
      terms: [],
      explain: () => ({ label: "named by the question", value: 1 }),
    }),
  };
}

/** The language of a tag such as `pt-BR` or `EN`. */
function languageOf(tag: string): string {
  return tag.toLowerCase().split(/[-_]/)[0];
}

/** Checks a request, and picks the ranker for it and the number of answers. */
export function chooseRanker(
  resources: Resources,
  question: string,
  options: AskOptions,
): { ranker: Ranker; top: number } {
  checkQuestion(question);
  const { preset, edition, lang } = options;
  if (preset || options.parameters) {
    const parameters = thesisParameters(preset, { translation: edition, ...options.parameters });
    return {
      top: checkTop(options.top ?? parameters.cutoff, VERSE_COUNT),
      ranker: thesisRanker(resources, parameters),
    };
  }
  const top = checkTop(options.top ?? DEFAULT_TOP, VERSE_COUNT);
  const language = lang ? languageOf(lang) : detectLanguage(question);
  const reference = findReference(question);
  return { top, ranker: reference ? referenceRanker(reference.verses, language) : fusionRanker(resources, language) };
}
