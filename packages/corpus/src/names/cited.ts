import { ParmsError } from "@parms/common";
import type { VerseId } from "../verse.ts";
import { Sentence } from "./grammar.ts";
import { type Phrase, phraseAt } from "./phrases.ts";
import { DIGIT, tokenise } from "./tokens.ts";

/** A reference inside a text, with its offsets there. */
export interface Citation {
  verses: VerseId[];
  start: number;
  end: number;
}

/** How far a reference reaches before its first number and after it. */
const [BEFORE, AFTER] = [48, 96];

const NUMBER = new RegExp(`[${DIGIT}]+`, "g");

/** What comes before a bare `4:11` that is a verse. A book's name, of the Bible or of hadith, is none of these. */
const CUE =
  /(?:\b(?:see|cf|e\.g|in|also|says?|said|read|recite|compare|explain|about|of|to|and|with)[.:,]?|انظر:?|تعالى:?)\s*[([]?\s*$/i;
const AFTER_QUOTATION = /(?:^|[\n.!?"”’»﴾})…])\s*[([]?\s*$/;
const ABBREVIATION = /\b[A-Z][a-z]{1,4}\.\s*$/;
const CLOCK_BEFORE = /\b(?:at|from|until|till|by|around|about|before|after|between|to|and|of)\s*[([]?$/i;
const CLOCK_AFTER =
  /^\s*(?:[ap]\.?m\b|o'clock|hrs|hours|gmt|utc|in the (?:morning|afternoon|evening)|صباح|مساء|[:/.]\d)/i;
const OTHER_BOOK = /^\)?\s*(?:of|in) (?:the )?(?:[A-Z]|gospel|book)|^\s*(?:KJV|NIV|ESV|ratio)/;

function isBareVerse(before: string, typed: string, after: string): boolean {
  if (!/^\S+?\s?[:：]/.test(typed) || OTHER_BOOK.test(after)) return false;
  const likeClock = /^(?:[01]?\d|2[0-4]):[0-5]\d(?!\d)/.test(typed);
  if (likeClock && (CLOCK_BEFORE.test(before) || /^\d\d?:0\d(?!\d)/.test(typed))) return false;
  return CUE.test(before) || (AFTER_QUOTATION.test(before) && !ABBREVIATION.test(before));
}

/** Whether a part that has the form of a reference is meant as one. */
function isMeant(phrases: readonly Phrase[], shape: string, before: string, typed: string, after: string): boolean {
  if (CLOCK_AFTER.test(after)) return false;
  const name = phrases.find((phrase) => phrase.kind === "name");
  const marked = phrases.some(({ kind, text }) => /^(?:sura|name)$/.test(kind) && /^(?:s[ou]+r|(?:ال)?سور)/.test(text));
  if (marked || /(?:qur.?a+n|koran|\bQS?|قرآن)\W*$/i.test(before)) return true;
  if (name?.kind !== "name")
    return shape.startsWith("V9:") || (shape.startsWith("9:9") && isBareVerse(before, typed, after));
  // Reading it proves that the name and the number agree.
  if (/9:9/.test(shape)) return true;
  if (name.fit === "doubtful") return false;
  const enclosed = /[([{]\s*$/.test(before) && /^\s*[)\]};,،]/.test(after);
  const afterVerse = /[)}﴾"”»]\s*$/.test(before);
  // "Fajr 5" and "Muhammad (3)" need more than a name and a number.
  return (
    shape.includes("V") ||
    enclosed ||
    (afterVerse && !typed.includes("(")) ||
    (name.fit === "certain" && !typed.includes("(")) ||
    /^ال.*[/:]/.test(typed)
  );
}

function phrasesIn(window: string): Phrase[] {
  const tokens = tokenise(window);
  const phrases: Phrase[] = [];
  for (let at = 0; at < tokens.length; ) {
    const [phrase, count] = phraseAt(window, tokens, at);
    // A line break or a full stop ends a reference.
    const stops = phrase.text === "\n" || (phrase.text === "." && tokens[at - 1]?.kind === "number");
    phrases.push(stops ? { ...phrase, kind: "other" } : phrase);
    at += count;
  }
  return phrases;
}

/** The first citation that holds the number at `number`, looking no further back than `from`. */
function citationAround(text: string, from: number, number: number, listed: boolean): Citation | undefined {
  const offset = Math.max(from, number - BEFORE);
  const sentence = new Sentence(phrasesIn(text.slice(offset, number + AFTER)));
  const { phrases, shape } = sentence;
  for (let at = 0; at < phrases.length && offset + phrases[at].start <= number; at++) {
    const part = sentence.partAt(at);
    const [start, end] = [offset + phrases[at].start, offset + phrases[(part?.end ?? 1) - 1].end];
    if (!part || end <= number) continue;
    const [before, after] = [text.slice(Math.max(0, start - BEFORE), start), text.slice(end, end + BEFORE)];
    const continues = listed && /^,*9:9/.test(shape) && at <= 2 && !CLOCK_AFTER.test(after);
    const own = phrases.slice(at, part.end);
    if (!continues && !isMeant(own, shape.slice(at, part.end), before, text.slice(start, end), after)) continue;
    try {
      const { verses, whole } = part.read();
      if (!whole) return { verses, start, end };
    } catch (error) {
      if (!(error instanceof ParmsError)) throw error;
      return undefined;
    }
  }
  return undefined;
}

/**
 * The references in running text, such as `[al-Baqarah 2:255]` or `(النساء: 11)`, in order. Times, hadith numbers,
 * Bible references and verses that do not exist are passed over.
 */
export function citedVerses(text: string): Citation[] {
  const citations: Citation[] = [];
  for (const { index } of text.matchAll(NUMBER)) {
    const from = citations.at(-1)?.end ?? 0;
    if (index < from) continue;
    const citation = citationAround(text, from, index, citations.length > 0 && index - from <= 6);
    if (citation) citations.push(citation);
  }
  return citations;
}
