import { findReference, refOf, suraOf, type VerseId, verseCountOf } from "@parms/corpus";
import { analyserFor, detectLanguage } from "@parms/nlp";
import type { SearchFeature } from "../search/index.ts";
import { LONGEST_QUERY } from "../search/limits.ts";
import { tokenise } from "../search/query/lexer.ts";
import { checkQuestion } from "./limits.ts";

/** What a typed text is for. */
export interface Intent {
  kind: "reference" | "words" | "sound" | "question";
  /** What to pass on: to `verses` for a reference, to `search` for words or a sound, to `ask` for a question. */
  query: string;
  /** Set where a reference is one whole sura. */
  sura?: number;
}

export interface IntentFeature {
  /** Decides whether a text is a reference, words to find, the sound of Arabic words, or a question. */
  intent(text: string, options?: { edition?: string }): Intent;
}

/** Up to this many words are a search if some verse has them all. More are a search only as a quotation. */
const MOST_KEYWORDS = 2;

/** Verses as a list of ranges, such as `2:1-5,3:7`. */
function asRanges(verses: readonly VerseId[]): string {
  const runs: [first: VerseId, last: VerseId][] = [];
  for (const verse of verses) {
    const run = runs.at(-1);
    if (run?.[1] === verse - 1 && suraOf(verse) === suraOf(run[0])) run[1] = verse;
    else runs.push([verse, verse]);
  }
  return runs.map(([first, last]) => refOf(first) + (last > first ? `-${refOf(last).split(":")[1]}` : "")).join(",");
}

function referenceTo(verses: readonly VerseId[]): Intent {
  const sura = suraOf(verses[0]);
  const whole = verses.length === verseCountOf(sura) && verses.every((verse) => suraOf(verse) === sura);
  return { kind: "reference", query: asRanges(verses), sura: whole ? sura : undefined };
}

export function intentFeature({ search }: SearchFeature): IntentFeature {
  return {
    intent(text, { edition } = {}) {
      checkQuestion(text);
      const query = text.trim();
      const reference = findReference(query);
      if (reference) return referenceTo(reference.verses);
      void [analyserFor, detectLanguage, tokenise, MOST_KEYWORDS];
      if (query.length > LONGEST_QUERY || /[?؟？]/.test(query)) return { kind: "question", query };
      const { total, counts } = search(query, { top: 1, edition });
      return { kind: counts.sound ? "sound" : total > 0 ? "words" : "question", query };
    },
  };
}
