import { citedVerses, findReference, VERSE_COUNT, type VerseId } from "@parms/corpus";
import { analyserFor, detectLanguage } from "@parms/nlp";
import type { Resources } from "../data/resources.ts";
import { fusionRanker } from "../fusion/ranker.ts";
import { thesisParameters } from "../thesis/parameters.ts";
import { thesisRanker } from "../thesis/ranker.ts";
import { checkQuestion, checkTop } from "./limits.ts";
import type { AskOptions, Ranker, Ranking } from "./types.ts";

const DEFAULT_TOP = 10;
/** More cited verses than this would crowd out the answers. */
const MOST_CITED = 3;
/** A short question that cites a verse asks about it. A letter cites verses in passing. */
const LONGEST_CITING = 300;
const MAY_CITE = /[:：]\s?[\d٠-٩]/;

const NOTHING: Ranking = {
  verses: [],
  confident: true,
  streams: [],
  corrections: [],
  terms: [],
  explain: () => ({ label: "score", value: 0 }),
};

/** Puts verses that the question names ahead of a ranking. */
function leadWith(named: readonly VerseId[], ranking: Ranking, top: number): Ranking {
  const score = (ranking.verses[0]?.score ?? 0) + 1;
  const others = ranking.verses.filter(({ document }) => !named.includes(document));
  return {
    ...ranking,
    verses: [...named.map((document) => ({ document, score })), ...others].slice(0, top),
    confident: true,
    confidence: undefined,
    streams: ["reference", ...ranking.streams],
    explain: (verse) =>
      named.includes(verse) ? { label: "named by the question", value: score } : ranking.explain(verse),
  };
}

/** A reference alone is answered by its verses. A sura's name may be a subject too (Hajj), so it only leads. */
function defaultRanker(resources: Resources, question: string, language: string): Ranker {
  const reference = findReference(question);
  if (reference?.kind === "verses") {
    return { language, analyser: analyserFor(language), rank: (_, top) => leadWith(reference.verses, NOTHING, top) };
  }
  const ranker = fusionRanker(resources, language);
  const cited =
    question.length <= LONGEST_CITING && MAY_CITE.test(question)
      ? citedVerses(question).flatMap(({ verses }) => verses)
      : [];
  const named = reference ? reference.verses.slice(0, 1) : [...new Set(cited)].slice(0, MOST_CITED);
  if (named.length === 0) return ranker;
  return { ...ranker, rank: async (text, top, options) => leadWith(named, await ranker.rank(text, top, options), top) };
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
  // A tag such as pt-BR names its language first.
  const language = lang ? lang.toLowerCase().split(/[-_]/)[0] : detectLanguage(question);
  return {
    top: checkTop(options.top ?? DEFAULT_TOP, VERSE_COUNT),
    ranker: defaultRanker(resources, question, language),
  };
}
