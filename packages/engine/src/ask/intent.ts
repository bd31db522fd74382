import { findReference, refOf, suraOf, type VerseId, verseCountOf } from "@parms/corpus";
import type { SearchFeature } from "../search/index.ts";
import { tokenise } from "../search/query/lexer.ts";
import type { SearchResult } from "../search/types.ts";
import { checkQuestion } from "./limits.ts";

/** What a typed text is for. */
export interface Intent {
  kind: "reference" | "words" | "sound" | "question";
  /** What to pass on: to `verses` for a reference, to `search` for words or a sound, to `ask` for a question. */
  query: string;
  /** Set where the text names one whole sura, even if it is a common word too. */
  sura?: number;
}

export interface IntentFeature {
  /** Decides whether a text is a reference, words to find, the sound of Arabic words, or a question. */
  intent(text: string, options?: { edition?: string }): Intent;
}

/** In characters. A longer text is a letter, or a passage that `ask` finds as well. */
const LONGEST_SEARCH = 500;
/** Beside more bare words than this, a phrase in quotation marks is part of a sentence. */
const MOST_KEYWORDS = 1;
/** In a longer text, quotation marks and capitals are prose and not query syntax. */
const MOST_SYNTAX_TOKENS = 16;
/** A sura's bare name that more verses than this hold is taken as a word. */
const COMMON_FROM = 10;
const QUOTES = /["“”„«»]/;
const ENDS_ASKING = /[?؟？]\s*$|^¿/;
/** English alone: the Quran's own questions begin as Arabic ones do, and are told apart by being quotations. */
const STARTS_ASKING = /^(?:wh(?:at|y|o|en|ere|ich)|how|is|are|can|do|does|did|should)(?:['’]s)?\s/i;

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

function hasSyntax(text: string): boolean {
  const tokens = tokenise(text, new Set());
  if (tokens.length > MOST_SYNTAX_TOKENS) return false;
  const shouted = text === text.toUpperCase() && STARTS_ASKING.test(text);
  const hasField = tokens.some((token) => token.type === "field" && token.field !== "verse") && /\p{L}:\S/u.test(text);
  if (hasField || (tokens.length === 1 && tokens[0].type === "phrase")) return true;
  if (shouted || ENDS_ASKING.test(text) || STARTS_ASKING.test(text)) return false;
  const count = (type: string): number => tokens.filter((token) => token.type === type).length;
  return (
    (count("phrase") > 0 && count("words") <= MOST_KEYWORDS) || count("NOT") > 0 || /\s(?:AND|OR)\s|[*|]/.test(text)
  );
}

export function intentFeature({ search }: SearchFeature): IntentFeature {
  return {
    intent(text, { edition } = {}) {
      checkQuestion(text);
      const query = text.trim();
      const find = (words: string): SearchResult => search(words, { top: 1, edition });
      const reference = findReference(query);
      if (reference) {
        const named = referenceTo(reference.verses);
        const found = named.sura && !/\p{N}/u.test(query) ? find(query) : undefined;
        const isWord = (found?.counts.exact?.verses ?? 0) > COMMON_FROM;
        return isWord ? { kind: "words", query, sura: named.sura } : named;
      }
      const question: Intent = { kind: "question", query };
      if (query.length > LONGEST_SEARCH) return question;
      if (hasSyntax(query)) return { kind: /\bsound:/i.test(query) ? "sound" : "words", query };
      if (ENDS_ASKING.test(query) || STARTS_ASKING.test(query) || QUOTES.test(query)) return question;
      const found = find(query);
      if (found.total === 0) return question;
      if (found.counts.sound) return { kind: "sound", query };
      // Several words are a search only as a quotation. As a subject, `ask` serves them better.
      const isQuotation = !/\s/.test(query) || find(`"${query}"`).total > 0;
      return isQuotation ? { kind: "words", query } : question;
    },
  };
}
