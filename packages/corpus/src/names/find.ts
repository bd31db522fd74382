import { parseRange } from "../reference.ts";
import { SURA_COUNT, type VerseId } from "../verse.ts";
import { type Part, Sentence } from "./grammar.ts";
import { suraNamed } from "./names.ts";
import { type Phrase, phrasesIn } from "./phrases.ts";
import { DIGIT, tokenise } from "./tokens.ts";

export interface Reference {
  /** In the order given, each once. */
  verses: VerseId[];
  /** `sura` when only whole suras are named. A bare name may be meant as a word too. */
  kind: "verses" | "sura";
}

const LONGEST_REFERENCE = 10_000;
const LONGEST_NAME = 100;
const HIGHEST_VERSE_TYPED = 999;

/** Turns most questions down before any work: by their first word, a word of prose, a question mark, or a long run of words. */
const QUESTION = new RegExp(
  "^(?:wh(?:at|y|o|en|ere|ich)|how|is|are|can|do|does|did|should|i|my|ما|ماذا|هل|كيف|لماذا|متى|أين) " +
    `|(?:^|[,;])[^${DIGIT},،;\\n\u064b-\u0652]{64}|[^${DIGIT}][?؟]| (?:my|is|that|it|who|for|with) `,
  "i",
);

const PLAIN = /^\d{1,3}:\d{1,3}$/;

/** A search filter, as in "Maryam sura:19". */
const FILTER = /\bsurah?:\S+(?!\S| +(?:aya|verse))/i;

/** What may stand between parts: commas, a mention of the Quran, and a closing full stop. */
const BETWEEN_PARTS = /(?:,|o?Q:?|:$)*/y;

function readSentence(text: string): Sentence | undefined {
  const phrases: Phrase[] = [];
  for (const phrase of phrasesIn(text)) {
    if (phrase.text === "?" || phrase.text === "؟") continue;
    if (phrase.kind === "word" || phrase.kind === "other") return undefined;
    phrases.push(phrase);
  }
  return new Sentence(phrases);
}

function readParts(sentence: Sentence): Part[] | undefined {
  const parts: Part[] = [];
  for (let at = 0; ; ) {
    BETWEEN_PARTS.lastIndex = at;
    BETWEEN_PARTS.test(sentence.shape);
    if (BETWEEN_PARTS.lastIndex === sentence.shape.length) return parts;
    const part = sentence.partAt(BETWEEN_PARTS.lastIndex);
    if (!part) return undefined;
    parts.push(part);
    at = part.end;
  }
}

/** With no word such as "verse" and no colon, a number is a reference only if it could be one: not "786" or "Hajj 2024". */
function numbersFit({ phrases, shape }: Sentence): boolean {
  if (/[SVQE]|9:9/.test(shape)) return true;
  const highest = /N|99/.test(shape) ? HIGHEST_VERSE_TYPED : SURA_COUNT;
  return phrases.every(({ kind, text }) => kind !== "number" || (Number(text) >= 1 && Number(text) <= highest));
}

/** A name that may be a word needs support: "Women 4:11" or "The Cow 255", but not "room 5", "3 talaq" or "fajr 5:30". */
function namesFit({ phrases, shape }: Sentence): boolean {
  return phrases.every((phrase, at) => {
    if (phrase.kind !== "name" || phrase.fit === "certain") return true;
    const agrees = (near: number): boolean => Number(phrases[near]?.text) === phrase.value;
    if (shape.startsWith("9:9", at + 1)) return agrees(at + 1);
    if (/^9(?::9?)?N/.test(shape) && at === shape.indexOf("N")) return agrees(0);
    const numbered = /^[:,]?V/.test(shape.slice(at + 1)) || (phrase.text.startsWith("the") && shape[at + 1] === "9");
    return phrase.fit === "likely" || numbered;
  });
}

/** Words that are names can make a subject instead: "Maryam in the Quran", "الشمس والقمر" or "19 in the Quran". */
function isSubject({ phrases, shape }: Sentence): boolean {
  if (/[SVPE]|[9N]:?9/.test(shape)) return false;
  const names = phrases.filter((phrase) => phrase.kind === "name");
  if (names.length === 0) return /^,|o/.test(shape);
  return /^,|Q/.test(shape) || (names.length > 1 && names.some(({ fit }) => fit !== "certain"));
}

/**
 * The verses that a text names, if all of it is a reference: numbers in any digits, lists, ranges, sura names in any
 * spelling, or popular names. Fails for a reference to a verse that does not exist.
 */
export function findReference(text: string): Reference | undefined {
  if (PLAIN.test(text)) return { verses: parseRange(text), kind: "verses" };
  if (text.length > LONGEST_REFERENCE || QUESTION.test(text) || FILTER.test(text)) return undefined;
  const sentence = readSentence(text);
  const parts = sentence && readParts(sentence);
  if (!sentence || !parts?.length || !numbersFit(sentence) || !namesFit(sentence) || isSubject(sentence))
    return undefined;
  const verses = parts.length === 1 ? parts[0].verses() : parts.flatMap((part) => part.verses());
  return { verses: [...new Set(verses)], kind: parts.every(({ whole }) => whole) ? "sura" : "verses" };
}

/** The sura with this number or name. English titles, everyday words and one word of a longer name all count. */
export function findSura(name: string): number | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const kept = tokenise(name).filter(({ kind }) => kind === "word" || kind === "number" || kind === "other");
  const key = kept.map(({ text }) => text).join("");
  const number = Number(/^(?:surah?|سوره)?(\d+)$/.exec(key)?.[1] ?? suraNamed(key)?.value);
  return number >= 1 && number <= SURA_COUNT ? number : undefined;
}
