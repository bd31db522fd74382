import { byScore, evaluate, type Network, type Scored } from "@parms/ranking";
import { CANDIDATE_FEATURES } from "./candidates.ts";
import type { AnalysedQuestion } from "./question.ts";

/** How many of the best matches are looked at closely. Passages need more, since several verses share one. */
export const DEPTH = Number(process.env.DEPTH ?? 24);
export const PASSAGE_DEPTH = 100;

/** Candidates with a row of features each. */
export interface Described {
  candidates: Scored[];
  rows: Float32Array;
  width: number;
}

export interface Judged extends Scored {
  /** Where its row starts. */
  offset: number;
}

export function judgeVerses({ candidates, rows, width }: Described, network: Network): Judged[] {
  const judged = candidates.map(({ document }, row) => ({
    document,
    score: evaluate(network, rows, row * width),
    offset: row * width,
  }));
  return judged.sort(byScore);
}

const TELLING = [
  "match",
  "bestQuestion",
  "questionHeld",
  "textCover",
  "subjectCover",
  "cover",
  "indexPhrases",
  "wordVectors",
  "questions",
].map((name) => CANDIDATE_FEATURES.indexOf(name));
const LEADERS = 5;

/** What doubt is worked out from: how much of the question is known, and how well the leading verses fit it. */
export function describeResult(
  question: AnalysedQuestion,
  { rows, width }: Described,
  judged: readonly Judged[],
): Float32Array {
  const meaningCount = width - CANDIDATE_FEATURES.length;
  const features = new Float32Array(TELLING.length + meaningCount + 5);
  const leaders = judged.slice(0, LEADERS);
  let total = 0;
  for (const { score, offset } of leaders) {
    const share = Math.exp(score - judged[0].score);
    total += share;
    for (let at = 0; at < TELLING.length; at++) features[at] += share * rows[offset + TELLING[at]];
    for (let at = 0; at < meaningCount; at++)
      features[TELLING.length + at] += share * rows[offset + CANDIDATE_FEATURES.length + at];
  }
  let at = 0;
  for (; at < TELLING.length + meaningCount; at++) features[at] /= total;
  const { wordCount, unknownCount, corrections } = question;
  features[at++] = Math.log(total);
  features[at++] = Math.log1p(wordCount) - 2.5;
  features[at++] = (4 * (unknownCount + corrections.length / 2)) / (wordCount + 1);
  features[at++] = Math.min(1, unknownCount);
  features[at] = question.terms.some(({ inLexicon }) => inLexicon) ? 1 : 0;
  return features;
}
