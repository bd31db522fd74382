import { quoted } from "@parms/common";
import { FIELDS, type Field, type Leaf } from "./syntax.ts";

export type Token = Leaf | { type: "(" | ")" | "AND" | "OR" | "NOT" };

const OTHER_NAMES: Record<string, Field> = {
  surah: "sura",
  surat: "sura",
  chapter: "sura",
  سورة: "sura",
  سوره: "sura",
  para: "juz",
  جزء: "juz",
  صفحة: "page",
  ref: "verse",
  type: "revelation",
  place: "revelation",
  is: "revelation",
  نزول: "revelation",
  translation: "edition",
  جذر: "root",
};

const OPERATORS: Record<string, Token["type"]> = {
  "(": "(",
  ")": ")",
  AND: "AND",
  "&": "AND",
  "&&": "AND",
  OR: "OR",
  "|": "OR",
  "||": "OR",
  NOT: "NOT",
  "-": "NOT",
};

const QUOTES = /[“”„«»＂]/g;
/** Marks of direction and other format characters come with pasted text. The half-space of Persian parts words. */
const INVISIBLE = /(?!\u200c)\p{Cf}/gu;
/** Unicode has one sign for it, which no normal form spells out. */
const BASMALA = " بسم الله الرحمن الرحيم ";
const TOKEN = /([()]|\|\|?|&&?|-(?=[\p{L}\p{N}"(*]))|(?:([\p{L}]+):(\s*))?(?:"([^"]*)("?)|([^\s"()|&]+))/gu;
/** Letters with their marks and wildcards, and the hyphens and apostrophes inside a word. */
const WORD = /[\p{L}\p{N}\p{M}*?؟~$'`‘’\u200c]+(?:-[\p{L}\p{N}\p{M}*?'`‘’]+)*/gu;
const VERSE_NUMBERS = /^\p{Nd}+:\p{Nd}[\p{Nd}:,–-]*$/u;

export const isPlainWord = (text: string): boolean => /^(?:[A-Z]?[a-z]+|[ء-غف-ي]+)$/.test(text);

/** The words of a text without their punctuation. Alone, a sign of pause, a wildcard or a verse's Arabic number is none. */
function wordsIn(text: string): string[] {
  if (isPlainWord(text)) return [text];
  const words = (text.match(WORD) ?? []).filter((word) => /(?!\p{Lm})\p{L}|[0-9]/u.test(word));
  return words.map((word) => word.replaceAll("؟", "?"));
}

function addWords(tokens: Token[], text: string): void {
  for (const word of wordsIn(text)) tokens.push({ type: "words", words: [word] });
}

function fieldNamed(name: string): Field | undefined {
  const lower = name.toLowerCase();
  return Object.hasOwn(OTHER_NAMES, lower) ? OTHER_NAMES[lower] : FIELDS.find((field) => field === lower);
}

export function tokenise(query: string, notes: Set<string>): Token[] {
  const tokens: Token[] = [];
  const text = query.replace(QUOTES, '"').replace(INVISIBLE, "").replaceAll("\ufdfd", BASMALA);
  TOKEN.lastIndex = 0;
  for (let found = TOKEN.exec(text); found; found = TOKEN.exec(text)) {
    const { 1: operator, 2: name, 3: gap, 4: inQuotes, 5: closed, 6: bare } = found;
    if (inQuotes !== undefined && !closed) notes.add("A quotation mark was not closed, so the phrase runs to the end.");
    // In a pasted sentence, "he is: the" holds no field.
    const field = name && (gap === "" || name.toLowerCase() !== "is") ? fieldNamed(name) : undefined;
    const value = (inQuotes ?? bare ?? "").trim();
    if (name && !field) {
      if (!gap && inQuotes === undefined) notes.add(`${quoted(`${name}:`)} is no field, so it was read as a word.`);
      addWords(tokens, name);
    }
    if (field && value) tokens.push({ type: "field", field, value, quoted: inQuotes !== undefined });
    else if (field || (bare?.endsWith(":") && fieldNamed(bare.slice(0, -1))))
      notes.add(`${quoted(field ? `${name}:` : bare)} has no value, so it was left out.`);
    else if (inQuotes !== undefined) {
      const words = wordsIn(value);
      if (words.length > 0) tokens.push({ type: "phrase", words });
    } else if (Object.hasOwn(OPERATORS, operator ?? value) && value !== "-")
      tokens.push({ type: OPERATORS[operator ?? value] } as Token);
    else if (VERSE_NUMBERS.test(value)) tokens.push({ type: "field", field: "verse", value });
    else addWords(tokens, value);
  }
  return tokens;
}
