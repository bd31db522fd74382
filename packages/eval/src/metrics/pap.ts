import { ratio } from "./outcome.ts";

/** Positions among the passage's white-space tokens, from 0, both inclusive. */
export interface TokenSpan {
  start: number;
  end: number;
}

/** A passage and its right answers, as QRCD gives them. */
export interface SpanJudgment {
  passage: string;
  answers: readonly { text: string; start_char: number }[];
}

interface Gold extends TokenSpan {
  text: string;
}

const STOP_WORDS = ["من", "الى", "إلى", "عن", "على", "في", "حتى"];

function counts(token: string): boolean {
  return !STOP_WORDS.includes(token) && !/^\p{P}+$/u.test(token);
}

function tokensOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

function overlap(a: TokenSpan, b: TokenSpan): number {
  return Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start) + 1);
}

function f1(a: TokenSpan, b: TokenSpan): number {
  return ratio(2 * overlap(a, b), overlap(a, a) + overlap(b, b));
}

/** Cuts a prediction in the middle of each gap between gold spans of different texts. An odd token goes to the later. */
function pieces(prediction: TokenSpan, golds: readonly Gold[]): TokenSpan[] {
  const covered = golds.filter((gold) => overlap(gold, prediction) > 0);
  const result: TokenSpan[] = [];
  let { start } = prediction;
  for (let at = 1; at < covered.length; at++) {
    const [before, after] = [covered[at - 1], covered[at]];
    if (covered.slice(0, at).some(({ text }) => text === after.text)) continue;
    const end = before.end + Math.floor((after.start - before.end - 1) / 2);
    if (end < start || end >= prediction.end) continue;
    result.push({ start, end });
    start = end + 1;
  }
  return [...result, { start, end: prediction.end }];
}

/** Partial average precision (Qur'an QA 2023, Task B) of the predictions for one pair, best first. */
export function partialAveragePrecision(pair: SpanJudgment, predictions: readonly TokenSpan[], cutoff = 10): number {
  if (pair.answers.length === 0) return Number(predictions.length === 0);
  const tokens = tokensOf(pair.passage);
  // Spans are renumbered over the tokens that count.
  const countedBefore = [0];
  for (const token of tokens) countedBefore.push((countedBefore.at(-1) as number) + Number(counts(token)));
  const before = (position: number): number => countedBefore[Math.max(0, Math.min(position, tokens.length))];
  const renumber = ({ start, end }: TokenSpan): TokenSpan => ({ start: before(start), end: before(end + 1) - 1 });

  let unused = pair.answers
    .map(({ text, start_char }): Gold => {
      // An answer may begin inside a token, after a prefix.
      const start = tokensOf(pair.passage.slice(0, start_char + 1)).length - 1;
      const words = tokensOf(text);
      return { ...renumber({ start, end: start + words.length - 1 }), text: words.filter(counts).join(" ") };
    })
    .sort((a, b) => a.start - b.start);
  const distinct = new Set(unused.map(({ text }) => text)).size;
  const ranked = predictions
    .map(renumber)
    .filter(({ start, end }) => end >= start)
    .slice(0, cutoff)
    .flatMap((prediction) => pieces(prediction, unused));

  let [matched, total] = [0, 0];
  for (const [above, piece] of ranked.entries()) {
    const best = unused.reduce<Gold | undefined>((a, b) => (f1(piece, b) > (a ? f1(piece, a) : 0) ? b : a), undefined);
    if (!best) continue;
    unused = unused.filter(({ text }) => text !== best.text);
    matched += f1(piece, best);
    total += matched / (above + 1);
  }
  return total / distinct;
}
