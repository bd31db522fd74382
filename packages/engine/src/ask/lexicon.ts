import type { Analyser } from "@parms/nlp";
import type { QurTerm } from "@parms/ontologies";
import { idOf, type StringTable, stringAt, stringTable } from "@parms/ranking";

/** Terms of one word or several, ready to be matched and to be cached. */
export interface Lexicon {
  /** Each spelling's key, and every run of first words of one. */
  keys: StringTable;
  /** By key: its meanings, or nothing for a mere run of first words. */
  meanings: StringTable;
}

export interface LexiconMatch {
  /** Positions among the question's words; `end` is exclusive. */
  start: number;
  end: number;
  meanings: string;
}

/** `keysOf` gives the keys under which a folded word is found. Spellings with the same key are one spelling. */
export function compileLexicon(
  terms: readonly QurTerm[],
  keysOf: (folded: string) => string[],
  analyser: Analyser,
): Lexicon {
  const entries = new Map<string, Set<string>>();
  const add = (key: string, meanings: readonly string[]): void => {
    const known = entries.get(key);
    if (!known) entries.set(key, new Set(meanings));
    else for (const meaning of meanings) known.add(meaning);
  };
  const addPhrase = (before: string, [word, ...rest]: string[], meanings: readonly string[]): void => {
    // Past its first two words a phrase is matched by one key a word, or the keys would double with each.
    for (const key of keysOf(word).slice(before.split(" ").length > 2 ? -1 : 0)) {
      add(before + key, rest.length > 0 ? [] : meanings);
      if (rest.length > 0) addPhrase(`${before}${key} `, rest, meanings);
    }
  };
  for (const { spellings, meanings } of terms) {
    for (const spelling of spellings) {
      const words: string[] = [];
      analyser.scan(spelling, ({ folded }) => words.push(folded));
      addPhrase("", words, meanings);
      if (words.length > 1) addPhrase("", [words.join("")], meanings);
    }
  }
  const meanings = [...entries.values()].map((set) => [...set].join(", "));
  return { keys: stringTable([...entries.keys()]), meanings: stringTable(meanings) };
}

/** The longest term at each place in a question, given the keys of its words. */
export function matchLexicon({ keys, meanings }: Lexicon, words: readonly string[]): LexiconMatch[] {
  const matches: LexiconMatch[] = [];
  for (let start = 0; start < words.length; start++) {
    let longest: LexiconMatch | undefined;
    let key = words[start];
    for (let end = start + 1, id = idOf(keys, key); id >= 0; id = idOf(keys, key)) {
      if (meanings.starts[id + 1] > meanings.starts[id]) longest = { start, end, meanings: stringAt(meanings, id) };
      if (end === words.length) break;
      key = `${key} ${words[end++]}`;
    }
    if (!longest) continue;
    matches.push(longest);
    start = longest.end - 1;
  }
  return matches;
}
