import { lazy } from "@parms/common";
import type { VerseId } from "../verse.ts";
import { edgeAt } from "./edge.ts";
import { EVERYDAY_WORDS } from "./lists.ts";
import { passageNamed, suraNamed } from "./names.ts";
import type { Named } from "./table.ts";
import { type Token, tokenise } from "./tokens.ts";

type Keyword = "sura" | "verse" | "quran" | "of" | "list" | "range" | "filler";

/** A token, or a run of words that has been recognised. An unknown word stays a `word`. */
export type Phrase = Omit<Token, "kind"> &
  (
    | { kind: Token["kind"] | Keyword }
    | ({ kind: "name" } & Named<number>)
    | { kind: "passage"; verses: VerseId[] }
    | { kind: "edge"; count: number }
  );

const KEYWORDS: [Keyword, string][] = [
  ["sura", "s(?:u|oo|ou)r[ae](?:h|te?)?s?|chapters?|ch|s|(?:ال)?سور[هت]"],
  ["verse", "verses?|versets?|vers|vv?|vs|a+y+[ae]+[ht]?s?|(?:ال)?اي(?:ه|ت|ات|تان|تين)"],
  ["quran", "(?:al)?(?:qura+n|koran|coran)|qs?|(?:ال)?قران"],
  ["of", "of|from|in|من|في"],
  ["list", "and|dan|ve|et|و|اور"],
  ["range", "to|through|الي|تا"],
  ["filler", "the|holy|al|no|number|رقم|نمبر|الكريم"],
];
const KEYWORD = new RegExp(`^(?:${KEYWORDS.map(([, words]) => `(${words})`).join("|")})$`);

const MOST_WORDS = 7;
const MOST_LETTERS = 36;

const everydayWords = lazy(() => new Set(EVERYDAY_WORDS.split(/\s/)));
const NAMES_WHEN_CAPITALISED = /^(?:sad|tin|rum|rad)$/;

function keywordOf(word: string): Keyword | undefined {
  const groups = KEYWORD.exec(word);
  return groups ? KEYWORDS[groups.indexOf(word, 1) - 1][0] : undefined;
}

/** The longest phrase that starts at a token, and how many tokens it takes. */
function phraseAt(text: string, tokens: readonly Token[], at: number): [phrase: Phrase, tokens: number] {
  const token = tokens[at];
  if (token.kind !== "word" && !(token.kind === "number" && /^quls?$/.test(tokens[at + 1]?.text))) return [token, 1];
  const edge = edgeAt(tokens, at);
  if (edge) return [{ ...token, kind: "edge", count: edge.count, end: tokens[at + edge.tokens - 1].end }, edge.tokens];
  const runs = [token.text];
  for (let next = at + 1; runs.length < MOST_WORDS && tokens[next]?.kind === "word"; next++) {
    runs.push(runs[runs.length - 1] + tokens[next].text);
  }
  for (let count = runs.length; count > 0; count--) {
    const run = runs[count - 1];
    if (run.length > MOST_LETTERS) continue;
    const place = { text: run, start: token.start, end: tokens[at + count - 1].end };
    // "Sura" is spelt like Shura, and only Turkish letters tell them apart.
    const keyword = count === 1 && !/[şŞ]/.test(text[token.start]) && keywordOf(run);
    if (keyword) return [{ ...place, kind: keyword }, 1];
    const verses = passageNamed(run);
    if (verses) return [{ ...place, kind: "passage", verses }, count];
    const named = suraNamed(run);
    if (!named) continue;
    const needsCapital = NAMES_WHEN_CAPITALISED.test(run) || (named.remote && tokens[at + count]?.kind !== "number");
    const everyday =
      everydayWords().has(run) || (needsCapital && text[place.start] === text[place.start].toLowerCase());
    return [{ ...place, kind: "name", value: named.value, fit: everyday ? "doubtful" : named.fit }, count];
  }
  return [token, 1];
}

export function* phrasesIn(text: string): Generator<Phrase> {
  const tokens = tokenise(text);
  for (let at = 0; at < tokens.length; ) {
    const [phrase, count] = phraseAt(text, tokens, at);
    yield phrase;
    at += count;
  }
}
