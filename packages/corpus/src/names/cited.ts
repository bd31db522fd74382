import { ParmsError } from "@parms/common";
import type { VerseId } from "../verse.ts";
import { type Part, Sentence } from "./grammar.ts";
import { type Phrase, phrasesIn } from "./phrases.ts";
import { DIGIT } from "./tokens.ts";

/** A reference inside a text, with its offsets there. */
export interface Citation {
  verses: VerseId[];
  start: number;
  end: number;
}

/** A part that has the form of a reference, with the text on each side of it. */
interface Candidate {
  phrases: readonly Phrase[];
  shape: string;
  before: string;
  typed: string;
  after: string;
}

/** How far from a number the words of its reference may stand. */
const REACH = 40;
const NUMBER = new RegExp(`[${DIGIT}]+`, "g");

/** What comes before a bare `4:11` that is a verse. The name of a book, of the Bible or of hadith, is none of these. */
const CUE =
  /(?:\b(?:see|cf|e\.g|in|also|says?|said|read|recite|compare|explain|about|of|to|and|with|does|what is)|انظر|تعالى)[.:,]?\s*[([]?\s*$/i;
const QURAN = /(?:qur.?a+n|koran|\bQS?|قرآن)\W*$/i;
const QUOTATION = /(?:^|[\n.!?"”’»﴾})…])\s*[([]?\s*$/;
/** The word before the name in a book's title: "Fataawa al-Nisa 170". */
const TITLE = /\b[A-Z][^\s.:,]* $/;
const CLOCK = /^(?:[01]?\d|2[0-4]):[0-5]\d(?!\d)/;
const CLOCK_BEFORE = /\b(?:at|from|until|till|by|around|about|before|after|between|to|and|of)\s*[([]?$/i;
const CLOCK_AFTER =
  /^\s*(?:[ap]\.?m\b|o'clock|hrs|hours|gmt|utc|in the (?:morning|afternoon|evening)|صباح|مساء|[:/.]\d)/i;
const OTHER_BOOK =
  /^\)?\s*(?:of|in) (?:the )?(?!Qur|Kor|Holy Q|S[ou]+r)(?:[A-Z]|gospel|book)|^\s*\(?(?:KJV|NIV|ESV|ratio)/;

function isBareVerse({ before, typed, after }: Candidate): boolean {
  if (OTHER_BOOK.test(after)) return false;
  if (CLOCK.test(typed)) {
    if (CLOCK_BEFORE.test(before) || /^\d+:0/.test(typed)) return false;
  } else if (/\b[a-z]+ [([]$/.test(before) && !/[A-Z]\S* [([]$/.test(before)) return true;
  if (CUE.test(before)) return !/(?:ratio|scale|score|odds) of $/.test(before);
  return QUOTATION.test(before) && !/\b[A-Z][a-z]{1,4}\. ?$/.test(before);
}

/** A name and one number: "(al-Nisa: 11)" is a verse, but "Fajr 5" and "Surat al-Qamar (54)" are not. */
function isNamedVerse({ shape, before, typed, after }: Candidate, name: Phrase & { kind: "name" }): boolean {
  if (shape.includes("V")) return true;
  if (
    name.fit === "doubtful" ||
    /[()]/.test(typed) ||
    typed.endsWith(` ${name.value}`) ||
    (TITLE.test(before) && !CUE.test(before))
  )
    return false;
  const enclosed = /[([{]\s*$/.test(before) && /^\s*[)\]};,،]/.test(after);
  return enclosed || name.fit === "certain" || /[)}﴾"”»]\s*$/.test(before) || /^ال.*[/:]/.test(typed);
}

function isMeant(candidate: Candidate, inList: boolean): boolean {
  const { phrases, shape, before, after } = candidate;
  const join = shape.indexOf("9:9") + 1;
  // With a slash or a full stop, two numbers are a volume and a page, a date or a sum.
  if (CLOCK_AFTER.test(after) || (join > 0 && !":：".includes(phrases[join].text))) return false;
  const lastSura = shape.indexOf("-9:9") + 1;
  if (lastSura > 0 && phrases[lastSura].text !== phrases[join - 1].text) return false;
  const name = phrases.find((phrase) => phrase.kind === "name");
  if (name?.kind === "name") return join > 0 || isNamedVerse(candidate, name);
  if (shape.startsWith("S")) return /^(?:s[ou]|(?:ال)?س)/.test(phrases[0].text) || QURAN.test(before);
  return (
    join > 0 &&
    (inList || QURAN.test(before) || (shape.startsWith("V") ? !OTHER_BOOK.test(after) : isBareVerse(candidate)))
  );
}

function existing(part: Part): VerseId[] | undefined {
  try {
    return part.verses();
  } catch (error) {
    if (error instanceof ParmsError) return undefined;
    throw error;
  }
}

/** The stretches of a text that lie near its numbers. */
function* regionsOf(text: string): Generator<[start: number, end: number]> {
  let region: [number, number] | undefined;
  for (const { index, 0: digits } of text.matchAll(NUMBER)) {
    const end = index + digits.length + REACH;
    if (region && index - REACH > region[1]) yield region;
    region = region && index - REACH <= region[1] ? [region[0], end] : [Math.max(0, index - REACH), end];
  }
  if (region) yield region;
}

/** A line break ends a reference, and so does a full stop after a number. */
function sentenceIn(region: string): Sentence {
  const stops = ({ text, start }: Phrase): boolean =>
    text === "\n" || (text === "." && /^\d\.\D/.test(region.slice(start - 1, start + 2)));
  return new Sentence(
    Array.from(phrasesIn(region), (phrase) => (stops(phrase) ? { ...phrase, kind: "other" } : phrase)),
  );
}

/**
 * The references in running text, such as `[al-Baqarah 2:255]` or `(النساء: 11)`, in order. Times, hadith numbers,
 * Bible references, whole suras, ranges across suras and verses that do not exist are passed over.
 */
export function citedVerses(text: string): Citation[] {
  const citations: Citation[] = [];
  for (const [offset, regionEnd] of regionsOf(text)) {
    const sentence = sentenceIn(text.slice(offset, regionEnd));
    /** Where the last citation's phrases end. */
    let cited = -1;
    for (let at = 0; at < sentence.shape.length; at++) {
      const part = sentence.partAt(at);
      if (!part || part.whole || "PE".includes(sentence.shape[at])) continue;
      const [phrases, shape] = [sentence.phrases.slice(at, part.end), sentence.shape.slice(at, part.end)];
      const [start, end] = [offset + phrases[0].start, offset + phrases[phrases.length - 1].end];
      const [before, typed, after] = [
        text.slice(Math.max(0, start - REACH), start),
        text.slice(start, end),
        text.slice(end, end + REACH),
      ];
      const inList = cited >= 0 && at - cited <= 2 && /^,+$/.test(sentence.shape.slice(cited, at));
      if (!isMeant({ phrases, shape, before, typed, after }, inList)) continue;
      const verses = existing(part);
      if (verses) {
        const closes = /[([][^)\]]*$/.test(typed) && /^[)\]]/.test(after);
        citations.push({ verses, start, end: closes ? end + 1 : end });
        cited = part.end;
      }
      at = part.end - 1;
    }
  }
  return citations;
}
