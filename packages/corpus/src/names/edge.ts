import type { Token } from "./tokens.ts";

const EDGE = /^(?:(first|اول)|last|final|اخر)$/;
const COUNTS = [
  "",
  "one",
  "two",
  "three|ثلاث",
  "four|اربع",
  "five|خمس",
  "six|ست",
  "seven|سبع",
  "eight",
  "nine|تسع",
  "ten|عشر",
];
const ONE_VERSE = /^(?:verse|a+ya+[ht]?|ايه)$/;
const TWO_VERSES = /^ايت[اي]ن$/;
const VERSES = /^(?:verses|a+ya+[ht]?s?|ايات|ايه)$/;

/** Reads "first ten verses" or "last verse". `count` is negative from a sura's end. */
export function edgeAt(tokens: readonly Token[], at: number): { count: number; tokens: number } | undefined {
  const edge = EDGE.exec(tokens[at].text);
  if (!edge) return undefined;
  const sign = edge[1] ? 1 : -1;
  const [second, third] = [tokens[at + 1]?.text ?? "", tokens[at + 2]?.text ?? ""];
  if (ONE_VERSE.test(second) || TWO_VERSES.test(second))
    return { count: sign * (ONE_VERSE.test(second) ? 1 : 2), tokens: 2 };
  const count = Number(second) || COUNTS.findIndex((words) => words.split("|").includes(second));
  return count > 0 && VERSES.test(third) ? { count: sign * count, tokens: 3 } : undefined;
}
