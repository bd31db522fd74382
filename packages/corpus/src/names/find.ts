import { SURA_COUNT, type VerseId } from "../verse.ts";
import { type Part, Sentence } from "./grammar.ts";
import { suraNamed } from "./names.ts";
import { type Phrase, phraseAt } from "./phrases.ts";
import { DIGIT, tokenise } from "./tokens.ts";

export interface Reference {
  /** In the order given, each once. */
  verses: VerseId[];
  /** `sura` when only whole suras are named. A bare name may be meant as a word too. */
  kind: "verses" | "sura";
}

const LONGEST_REFERENCE = 10_000;
const LONGEST_NAME = 100;

/** Turns most questions down before any work: by their first word, a question mark, or a long run of words. */
const QUESTION = new RegExp(
  "^(?:wh(?:at|y|o|en|ere|ich)|how|is|are|can|do|does|did|should|i|my|ما|ماذا|هل|كيف|لماذا|متى|أين) " +
    `|(?:^|[,;])[^${DIGIT},،;\\n\u064b-\u0652]{56}|[^${DIGIT}][?؟]`,
  "i",
);

function readPhrases(text: string): Phrase[] | undefined {
  const tokens = tokenise(text);
  const phrases: Phrase[] = [];
  for (let at = 0; at < tokens.length; ) {
    const [phrase, count] = phraseAt(text, tokens, at);
    if (phrase.kind === "word" || (phrase.kind === "other" && !"?؟".includes(phrase.text))) return undefined;
    if (phrase.kind !== "other") phrases.push(phrase);
    at += count;
  }
  return phrases;
}

/** Turns down what only looks like a reference: "room 5", "Hajj 2024", "786" or "9/11/2001". */
function isPlausible({ phrases, shape }: Sentence): boolean {
  const marked = /[SVQ]|9:9/.test(shape);
  return phrases.every((phrase, at) => {
    if (phrase.kind === "number") {
      const beforeVerses = !shape.slice(0, at).match(/[9N]/);
      return (
        marked ||
        (Number(phrase.text) <=
          (beforeVerses || (/^[9,-]*$/.test(shape) && !shape.includes("99")) ? SURA_COUNT : 999) &&
          Number(phrase.text) > 0)
      );
    }
    if (phrase.kind !== "name" || phrase.fit !== "doubtful") return true;
    const next = phrases[at + 1];
    return (
      shape.includes("V") ||
      (phrase.text.startsWith("the") && next?.kind === "number") ||
      (shape.startsWith("9:9", at + 1) && Number(next.text) === phrase.value)
    );
  });
}

/**
 * The verses that a text names, if all of it is a reference: numbers in any digits, lists, ranges, sura names in any
 * spelling, or popular names. Fails for a reference to a verse that does not exist.
 */
export function findReference(text: string): Reference | undefined {
  if (text.length > LONGEST_REFERENCE || QUESTION.test(text)) return undefined;
  const phrases = readPhrases(text);
  if (!phrases) return undefined;
  const sentence = new Sentence(phrases);
  const readers: (() => Part)[] = [];
  for (let at = 0; at < sentence.shape.length; ) {
    const part = sentence.partAt(at);
    const separates =
      /^(?:[Q,]|o?Q|:$)/.test(sentence.shape.slice(at, at + 2)) ||
      /^Q:/.test(sentence.shape.slice(Math.max(0, at - 1)));
    if (!part && !separates) return undefined;
    if (part) readers.push(part.read);
    at = part?.end ?? at + 1;
  }
  if (readers.length === 0 || !isPlausible(sentence)) return undefined;
  const verses = new Set<VerseId>();
  let whole = true;
  for (const read of readers) {
    const part = read();
    for (const verse of part.verses) verses.add(verse);
    whole &&= part.whole;
  }
  return { verses: [...verses], kind: whole ? "sura" : "verses" };
}

/** The sura with this number or name. English titles, everyday words and one word of a longer name all count. */
export function findSura(name: string): number | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const key = tokenise(name)
    .flatMap(({ kind, text }) => (kind === "word" || kind === "number" ? text : []))
    .join("");
  if (/^\d+$/.test(key)) return Number(key) >= 1 && Number(key) <= SURA_COUNT ? Number(key) : undefined;
  return key ? suraNamed(key)?.value : undefined;
}
