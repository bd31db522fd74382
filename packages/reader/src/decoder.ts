import { LONGEST_SPAN, spanChances } from "./chances.ts";
import type { Passage } from "./passage.ts";
import type { AnswerSpan, Scores } from "./types.ts";

export const MOST_SPANS = 10;

/** A span that may be the right answer. */
interface Guess {
  first: number;
  last: number;
  chance: number;
}

const LEAST_CHANCE = 0.0004;
/** How many of the likeliest guesses are tried as a span, and lend their ends to the best of them. */
const TRIED = 12;
/** A span that only grazes an answer uses it up, though a later span might have matched it well. */
const COST_OF_TOUCHING = 0.15;

function likelySpans(scores: Scores): Guess[] {
  const chances = spanChances(scores);
  let highest = 0;
  for (let at = 0; at < chances.length; at++) if (chances[at] > highest) highest = chances[at];
  const least = Math.min(LEAST_CHANCE, highest / 4);
  const guesses: Guess[] = [];
  for (let at = 0; at < chances.length; at++) {
    if (!(chances[at] > least)) continue;
    const first = Math.floor(at / LONGEST_SPAN);
    guesses.push({ first, last: first + (at % LONGEST_SPAN), chance: chances[at] });
  }
  return guesses.sort((a, b) => b.chance - a.chance).slice(0, 1 / LEAST_CHANCE);
}

function expectedF1(guesses: readonly Guess[], first: number, last: number, cost: number): number {
  let sum = 0;
  for (let at = 0; at < guesses.length; at++) {
    const guess = guesses[at];
    const shared = Math.min(last, guess.last) - Math.max(first, guess.first) + 1;
    if (shared > 0) sum += guess.chance * ((2 * shared) / (last - first + guess.last - guess.first + 2) - cost);
  }
  return sum;
}

/** The span that overlaps the guesses best. Guesses never cross a span that is taken, and so neither does this. */
function bestSpan(guesses: readonly Guess[]): { first: number; last: number } {
  const best = { first: 0, last: 0, worth: Number.NEGATIVE_INFINITY };
  const consider = (among: readonly Guess[], first: number, last: number): void => {
    const worth = expectedF1(among, first, last, COST_OF_TOUCHING);
    if (worth > best.worth) Object.assign(best, { first, last, worth });
  };
  for (const { first, last } of guesses.slice(0, TRIED)) consider(guesses, first, last);
  const near = guesses.filter(({ first, last }) => first <= best.last && last >= best.first).slice(0, 4 * TRIED);
  for (const last of new Set(near.map(({ last }) => last))) consider(guesses, best.first, last);
  for (const first of new Set(near.map(({ first }) => first)))
    if (first <= best.last) consider(guesses, first, best.last);
  return best;
}

/**
 * Turns a reader's scores into ranked spans that do not overlap. Each is chosen for its expected overlap with the
 * answer, which is more than the likeliest span gives. There are none when silence is expected to score better.
 */
export function decodeSpans({ text, words }: Passage, scores: Scores, top = MOST_SPANS): AnswerSpan[] {
  const found: AnswerSpan[] = [];
  let guesses = likelySpans(scores);
  while (guesses.length > 0 && found.length < MOST_SPANS) {
    const { first, last } = bestSpan(guesses);
    const [{ start, token: firstToken }, { end, token: lastToken }] = [words[first], words[last]];
    const score = Math.min((1 - scores.none) * expectedF1(guesses, first, last, 0), found.at(-1)?.score ?? 1);
    found.push({ text: text.slice(start, end), start, end, firstToken, lastToken, score });
    guesses = guesses.filter((guess) => guess.last < first || guess.first > last);
  }
  const expected = found.reduce((sum, { score }, above) => sum + score / (above + 1), 0);
  return scores.none > expected ? [] : found.slice(0, top);
}
