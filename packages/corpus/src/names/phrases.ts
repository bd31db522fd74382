import type { VerseId } from "../verse.ts";
import { passageNamed, suraNamed } from "./names.ts";
import type { Named } from "./table.ts";
import type { Token } from "./tokens.ts";

type Keyword = "sura" | "verse" | "quran" | "of" | "list" | "range" | "filler";

/** A token, or a run of words that has been recognised. */
export type Phrase = Omit<Token, "kind"> &
  ({ kind: Token["kind"] | Keyword } | ({ kind: "name" } & Named<number>) | { kind: "passage"; verses: VerseId[] });

const KEYWORDS: [Keyword, RegExp][] = [
  ["sura", /^(?:s(?:u|oo|ou)r[ae](?:h|te?)?s?|chapters?|ch|s|(?:ال)?سور[هت])$/],
  ["verse", /^(?:verses?|versets?|vers|vv?|vs|a+y+[ae]+[ht]?s?|(?:ال)?اي(?:ه|ت|ات|تان|تين))$/],
  ["quran", /^(?:(?:al)?(?:qura+n|koran|coran)|qs?|(?:ال)?قران)$/],
  ["of", /^(?:of|from|in|من|في)$/],
  ["list", /^(?:and|dan|ve|et|و|اور)$/],
  ["range", /^(?:to|through|الي|تا)$/],
  ["filler", /^(?:the|holy|al|no|number|رقم|نمبر|الكريم)$/],
];

const LONGEST_NAME = 7;

/** Names that are also everyday English words count alone only when they are capitalised. */
const ENGLISH = /^(?:sad|tin|teen|rum|room|feel|hood|tour|rad)$/;

function nameAt(text: string, tokens: readonly Token[], at: number): [Phrase, number] | undefined {
  const joined = [tokens[at].text];
  while (joined.length < LONGEST_NAME && tokens[at + joined.length]?.kind === "word") {
    joined.push(joined[joined.length - 1] + tokens[at + joined.length].text);
  }
  for (let count = joined.length; count > 0; count--) {
    const place = { text: joined[count - 1], start: tokens[at].start, end: tokens[at + count - 1].end };
    const verses = passageNamed(place.text);
    if (verses) return [{ ...place, kind: "passage", verses }, count];
    const named = suraNamed(place.text);
    if (!named) continue;
    const fit = ENGLISH.test(text.slice(place.start, place.end)) ? "doubtful" : named.fit;
    return [{ ...place, kind: "name", value: named.value, fit }, count];
  }
  return undefined;
}

/** The longest phrase that starts at a token, and how many tokens it takes. An unknown word stays a `word`. */
export function phraseAt(text: string, tokens: readonly Token[], at: number): [phrase: Phrase, tokens: number] {
  const token = tokens[at];
  if (token.kind === "number" && /^quls?$/.test(tokens[at + 1]?.text)) return nameAt(text, tokens, at) ?? [token, 1];
  if (token.kind !== "word") return [token, 1];
  const keyword = (): Keyword | undefined => KEYWORDS.find(([, words]) => words.test(token.text))?.[0];
  return nameAt(text, tokens, at) ?? [{ ...token, kind: keyword() ?? "word" }, 1];
}
