import { evaluate, type Scored, topScores } from "@parms/ranking";
import type { Ranker, Ranking } from "../ask/types.ts";
import { perEngineAndKey } from "../data/resources.ts";
import { CONFIDENT_FROM, describeResult, NO_ANSWER_BELOW } from "./doubt.ts";
import { explainVerse } from "./explain.ts";
import { DEPTH, judgeVerses, PASSAGE_DEPTH } from "./judge.ts";
import { type Opened, openLanguage } from "./open.ts";
import { describePassages, groupByPassage, judgePassages, passagesOf } from "./passages.ts";

/** The matches past the judged ones follow in their own order, below the last of those. */
function withRest(judged: readonly Scored[], matches: readonly Scored[], top: number): Scored[] {
  if (top <= judged.length) return judged.slice(0, top);
  const seen = new Set(judged.map(({ document }) => document));
  const rest = matches.filter(({ document }) => !seen.has(document));
  const drop = (rest[0]?.score ?? 0) - judged[judged.length - 1].score + 0.01;
  return [...judged, ...rest.map(({ document, score }) => ({ document, score: score - drop }))].slice(0, top);
}

function rank({ fitted, matcher, weights, streams }: Opened, text: string, top: number, depth: number): Ranking {
  const question = matcher.analyse(text);
  matcher.weigh(question, fitted.match.terms);
  const { terms, corrections } = question;
  const shown = terms.map(({ known, from, origin, weight }) => ({ term: known.term, from, origin, weight }));
  const scores = matcher.score(question, weights);
  const matches = topScores(scores, Math.max(top, depth));
  const described = matcher.describe(question, scores, matches.slice(0, depth));
  const judged = judgeVerses(described, fitted.judge.verses);
  const odds =
    judged.length > 0
      ? evaluate(fitted.judge.doubt, describeResult(question, matcher.evidence, described, judged))
      : Number.NEGATIVE_INFINITY;
  const confidence = 1 / (1 + Math.exp(-odds));
  const verses = judged.length > 0 ? withRest(judged, matches, top) : [];
  return {
    verses,
    terms: shown,
    streams,
    corrections,
    confidence,
    confident: confidence >= CONFIDENT_FROM,
    explain(verse) {
      const score = verses.find(({ document }) => document === verse)?.score ?? 0;
      return explainVerse({ terms, shown, weights, sources: matcher.evidence.sources, streams }, verse, score);
    },
    passages(ids) {
      if (odds < NO_ANSWER_BELOW) return [];
      const groups = groupByPassage(passagesOf(ids), judged);
      return judgePassages(groups, describePassages(passagesOf(ids), groups, question, weights), fitted.judge.passages);
    },
  };
}

const LANGUAGES_IN_MEMORY = 12;

/** The default: analyse, match against the fused streams, look closely at the best, and judge the result. */
export const fusionRanker = perEngineAndKey((resources, language: string): Ranker => {
  const opened = openLanguage(resources, language);
  return {
    language,
    analyser: opened.matcher.analyser,
    rank: (question, top, { passages }) => rank(opened, question, top, passages ? PASSAGE_DEPTH : DEPTH),
  };
}, LANGUAGES_IN_MEMORY);
