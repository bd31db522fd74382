import { type Analyser, analyserFor } from "@parms/nlp";
import { accumulate, logistic, type Scored, stringAt, valueAt } from "@parms/ranking";
import { labelOf } from "../ask/explain.ts";
import type { Explanation, QueryTerm, Ranker, Ranking } from "../ask/types.ts";
import { perEngineAndKey } from "../data/resources.ts";
import { type Bridge, crossBridge, openBridge } from "./bridge.ts";
import { CONFIDENT_FROM } from "./doubt.ts";
import { senseFor } from "./encoders.ts";
import { explainMatch, explainVerse } from "./explain.ts";
import { type Opened, openLanguage } from "./open.ts";
import { judgeMatches, type MatchOptions, matchQuestion, rankPassages } from "./pipeline.ts";
import { gistOf } from "./sentences.ts";

/** The matches past the judged ones follow in their own order, below the last of those. */
function withRest(judged: readonly Scored[], matches: readonly Scored[], top: number): Scored[] {
  if (top <= judged.length || judged.length === 0) return judged.slice(0, top);
  const seen = new Set(judged.map(({ document }) => document));
  const rest = matches.filter(({ document }) => !seen.has(document));
  const drop = (rest[0]?.score ?? 0) - judged[judged.length - 1].score + 0.01;
  return [...judged, ...rest.map(({ document, score }) => ({ document, score: score - drop }))].slice(0, top);
}

type Request = MatchOptions & { top: number };

function rankDirectly(
  opened: Opened,
  text: string,
  request: Request,
  otherParts?: (verse: number) => Explanation[],
): Ranking {
  const model = request.nearness ? opened.fitted.judgeWithModels : opened.fitted.judge;
  const matched = matchQuestion(opened, text, request);
  const verdict = judgeMatches(opened, matched, model);
  const { terms, corrections } = matched.question;
  const shown = terms.map(({ known, from, origin, weight }) => ({ term: known.term, from, origin, weight }));
  const confidence = logistic(verdict.odds);
  const verses = withRest(verdict.judged, matched.matches, request.top);
  return {
    verses,
    terms: shown,
    streams: opened.streams,
    corrections,
    confidence,
    confident: confidence >= CONFIDENT_FROM,
    explain: (verse) =>
      explainVerse([...explainMatch(opened, terms, shown, verse), ...(otherParts?.(verse) ?? [])], verses, verse),
    passages: (ids) => rankPassages(opened, matched, verdict, model, ids),
  };
}

/** The factor on a language's own BM25 beside the English index, over the root of the number of its terms. */
const OWN_WEIGHT = 0.8;

/** A language with no question index is matched in its own translations and, word by word, in the English index. */
function rankAcross(english: Opened, bridge: Bridge, analyser: Analyser, text: string, request: Request): Ranking {
  const { gloss, own } = crossBridge(bridge, analyser, text);
  const weight = OWN_WEIGHT / Math.sqrt(own.size || 1);
  const ids = [...own.keys()];
  const terms = [...own].map(
    ([id, from]): QueryTerm => ({ term: stringAt(bridge.terms, id), from, origin: "question", weight }),
  );
  const boost = (scores: Float32Array): void => {
    for (const id of ids) accumulate(scores, bridge.weights, id, weight);
  };
  const ownParts = (verse: number): Explanation[] =>
    ids.map((id, at) => ({
      label: `${labelOf(terms[at])} in translations`,
      value: weight * valueAt(bridge.weights, id, verse),
    }));
  const ranking = rankDirectly(english, gloss, { ...request, boost, correct: false }, ownParts);
  for (const term of ranking.terms) if (term.origin === "question") term.origin = "english";
  return { ...ranking, terms: [...terms, ...ranking.terms], streams: [...ranking.streams, "english glosses"] };
}

const LANGUAGES_IN_MEMORY = 12;

/** The default: analyse, match against the fused streams, look closely at the best, and judge the result. */
export const fusionRanker = perEngineAndKey((resources, language: string): Ranker => {
  const analyser = analyserFor(language);
  const bridge = language === "en" || language === "ar" ? undefined : openBridge(resources, language);
  const opened = openLanguage(resources, language === "ar" ? "ar" : "en");
  const sense = senseFor(resources, language);
  const rank = (text: string, request: Request): Ranking =>
    bridge ? rankAcross(opened, bridge, analyser, text, request) : rankDirectly(opened, text, request);
  return {
    language,
    analyser,
    rank(text, top, { passages, models = true }) {
      // Passages are ranked from the judged verses alone, so no longer list of verses is sorted for them.
      const request = { top: passages ? 1 : top, forPassages: passages !== undefined };
      if (!sense || !models) return rank(text, request);
      return sense.open().then(async (nearnessTo) => {
        const ranking = rank(text, { ...request, nearness: await nearnessTo(text, gistOf(text, analyser)) });
        return { ...ranking, streams: [...ranking.streams, `sentence encoder (${sense.id})`] };
      });
    },
  };
}, LANGUAGES_IN_MEMORY);
