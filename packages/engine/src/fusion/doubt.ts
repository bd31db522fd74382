import { CANDIDATE_FEATURES } from "./candidates.ts";
import type { Evidence } from "./evidence.ts";
import type { Described, Judged } from "./judge.ts";
import type { AnalysedQuestion } from "./question.ts";
import { TERM_TRAITS } from "./term-traits.ts";

/** Below this chance of a right verse in the first ten, a result says that nothing answers well. */
export const CONFIDENT_FROM = 0.35;
/** Below these log-odds no passage is given at all, which costs more than doubt does when it is wrong. */
export const NO_ANSWER_BELOW = -1.5;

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
const [IN_TEXT, IN_QUESTIONS, IN_SUBJECTS, LIGHT] = [
  "rarityInText",
  "rarityInQuestions",
  "rarityInSubjects",
  "light",
].map((name) => TERM_TRAITS.indexOf(name));
const LEADERS = 5;

/** How far the question's telling words are those of the Quran and of questions about it. */
function familiarity({ terms, wordCount, unknownCount }: AnalysedQuestion, { termTraits }: Evidence): number[] {
  let telling = unknownCount + 0.5;
  let inText = 0;
  let absent = unknownCount;
  let inQuestions = 0;
  let inSubjects = 0;
  let commonest = 0;
  let inLexicon = 0;
  for (const term of terms) {
    const traits = term.known.id * TERM_TRAITS.length;
    if ((term.origin !== "question" && term.origin !== "spelling") || termTraits[traits + LIGHT] === 1) continue;
    telling++;
    inText += 1 - termTraits[traits + IN_TEXT];
    if (termTraits[traits + IN_TEXT] === 1 && !term.inLexicon) absent++;
    inQuestions += 1 - termTraits[traits + IN_QUESTIONS];
    inSubjects += 1 - termTraits[traits + IN_SUBJECTS];
    commonest = Math.max(commonest, 1 - termTraits[traits + IN_SUBJECTS]);
    if (term.inLexicon) inLexicon = 1;
  }
  const means = [inText, inQuestions, inSubjects, unknownCount, absent].map((sum) => (3 * sum) / telling);
  return [...means, 2 * commonest, inLexicon, Math.min(1, unknownCount), Math.log1p(wordCount) - 2.5];
}

/** What doubt is worked out from: how familiar the question is, and how well the leading verses fit it. */
export function describeResult(
  question: AnalysedQuestion,
  evidence: Evidence,
  { rows, width }: Described,
  judged: readonly Judged[],
): Float32Array {
  const columns = [...TELLING];
  for (let column = CANDIDATE_FEATURES.length; column < width; column++) columns.push(column);
  const own = familiarity(question, evidence);
  // A verse can only fit the words that are known, however much of the question the others were.
  const knownShare = 1 - Math.min(1, (1.5 * question.unknownCount) / (question.wordCount + 0.5));
  const features = new Float32Array(columns.length + own.length + 1);
  let total = 0;
  for (const { score, offset } of judged.slice(0, LEADERS)) {
    const share = Math.exp(score - judged[0].score);
    total += share;
    for (let at = 0; at < columns.length; at++) features[at] += share * rows[offset + columns[at]];
  }
  for (let at = 0; at < columns.length; at++) features[at] *= knownShare / total;
  features.set(own, columns.length);
  features[features.length - 1] = Math.log(total);
  return features;
}
