import { type Judgments, trecId } from "../types.ts";

const DECIMALS = 6;

/**
 * One question's lines of a TREC run. Scorers sort by score, some in single precision, so a score that is not
 * clearly below the one before is lowered until it is.
 */
export function formatRanking(
  question: string,
  answers: readonly { ref: string; score: number }[],
  tag: string,
): string {
  const [id, name] = [trecId(question), trecId(tag)];
  let ceiling = Number.POSITIVE_INFINITY;
  let lines = "";
  for (const [before, { ref, score }] of answers.entries()) {
    const printed = Math.min(Number.isFinite(score) ? score : 0, ceiling).toFixed(DECIMALS);
    ceiling = Number(printed) - Math.max(1, Math.abs(Number(printed))) * 10 ** -DECIMALS;
    lines += `${id} Q0 ${trecId(ref)} ${before + 1} ${printed} ${name}\n`;
  }
  return lines;
}

export function formatQrels(judgments: Judgments): string {
  return [...judgments]
    .flatMap(([question, grades]) => [...grades].map(([id, grade]) => `${trecId(question)} 0 ${trecId(id)} ${grade}\n`))
    .join("");
}
