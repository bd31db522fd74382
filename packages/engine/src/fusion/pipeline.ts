import { evaluate, type Postings, type Scored, topScores } from "@parms/ranking";
import { describeResult, NO_ANSWER_BELOW } from "./doubt.ts";
import { DEPTH, type Described, type Judged, judgeVerses, PASSAGE_DEPTH } from "./judge.ts";
import type { Matcher } from "./matcher.ts";
import type { Nearness } from "./meaning.ts";
import type { JudgeModel, MatchModel } from "./model.ts";
import { describePassages, groupByPassage, judgePassages, passagesOf } from "./passages.ts";
import type { AnalysedQuestion } from "./question.ts";

/** An index, with the model that weighed it. */
export interface Weighed {
  matcher: Matcher;
  match: MatchModel;
  weights: Postings;
}

export interface MatchOptions {
  top?: number;
  forPassages?: boolean;
  nearness?: Nearness;
  /** Adds the scores of another index to those of this one. */
  boost?: (scores: Float32Array) => void;
  /** False for text that is not the asker's own. */
  correct?: boolean;
}

export interface Matched {
  question: AnalysedQuestion;
  /** At least `top` of the best matches, where there are that many. */
  matches: Scored[];
  described: Described;
}

/** The first half of the default ranker: analyse, score every verse, and describe the best. */
export function matchQuestion({ matcher, match, weights }: Weighed, text: string, options: MatchOptions): Matched {
  const question = matcher.analyse(text, options.correct);
  matcher.weigh(question, match.terms);
  const scores = matcher.score(question, weights);
  options.boost?.(scores);
  const depth = options.forPassages ? PASSAGE_DEPTH : DEPTH;
  const matches = topScores(scores, Math.max(options.top ?? 0, depth));
  return {
    question,
    matches,
    described: matcher.describe(question, scores, matches.slice(0, depth), options.nearness),
  };
}

export interface Verdict {
  judged: Judged[];
  /** The log-odds that a right verse is among the first ten. */
  odds: number;
}

/** The second half: order the described verses, and judge the result as a whole. */
export function judgeMatches({ matcher }: Weighed, { question, described }: Matched, model: JudgeModel): Verdict {
  const judged = judgeVerses(described, model.verses);
  if (judged.length === 0) return { judged, odds: Number.NEGATIVE_INFINITY };
  return { judged, odds: evaluate(model.doubt, describeResult(question, matcher.evidence, described, judged)) };
}

/** Passages by their position in `ids`; none for a question with no answer. */
export function rankPassages(
  { weights }: Weighed,
  { question }: Matched,
  { judged, odds }: Verdict,
  model: JudgeModel,
  ids: readonly string[],
): Scored[] {
  if (odds < NO_ANSWER_BELOW) return [];
  const groups = groupByPassage(passagesOf(ids), judged);
  return judgePassages(groups, describePassages(passagesOf(ids), groups, question, weights), model.passages);
}
