import { idOf } from "@parms/ranking";
import type { VerseSpans } from "../../data/verse.ts";
import { KIND } from "../match/grade.ts";
import { termsFitting, termsNear } from "./terms.ts";
import type { TextIndex } from "./text-index.ts";
import { WordSet } from "./word-set.ts";

/**
 * How far a word may stray from what was typed. `quoted` takes the word alone, `lenient` its other spellings too,
 * `literal` the word with its attached particles, and `wide` all its relatives.
 */
export type Reach = "quoted" | "lenient" | "literal" | "wide";

/** One way to read typed words: for each, the words of the text that must stand in a row. */
export type Reading = WordSet[][];

/** The Quran or one edition, ready to be searched. */
export interface SearchedText {
  id: string;
  /** Which of a hit's texts it is. */
  side: keyof VerseSpans;
  index: TextIndex;
  /** A typed word as the index spells its terms. */
  fold(typed: string): string;
  /** The likeliest reading first. */
  read(typed: readonly string[], reach: Reach): Reading[];
}

export const isPattern = (typed: string): boolean => /[*?~]/.test(typed);

/** The words that a pattern stands for: `merc*`, `m?n`, or `mercey~` for near spellings. */
export function wordsOfPattern({ index, fold }: Pick<SearchedText, "index" | "fold">, typed: string): WordSet {
  const set = new WordSet(index);
  const pattern = typed.replace(/~\d*/g, "").replace(/[^*?]+/g, fold);
  for (const term of /[*?]/.test(pattern) ? termsFitting(index, pattern) : [idOf(index.terms, pattern)])
    set.addTerm(term, KIND.exact);
  if (typed.includes("~")) for (const term of termsNear(index, pattern).terms) set.addTerm(term, KIND.spelling);
  return set;
}
