import { Analyser, foldLatin } from "@parms/nlp";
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

/** `keyOf` takes a folded word. Spellings with the same key are one spelling. */
export function compileLexicon(
  terms: readonly QurTerm[],
  keyOf: (folded: string) => string,
  fold = foldLatin,
): Lexicon {
  const splitter = new Analyser({ fold });
  const entries = new Map<string, Set<string>>();
  const add = (key: string, meanings: readonly string[]): void => {
    entries.set(key, new Set([...(entries.get(key) ?? []), ...meanings]));
  };
  for (const { spellings, meanings } of terms) {
    for (const spelling of spellings) {
      const words = splitter.terms(spelling);
      const keys = words.map(keyOf);
      for (let count = 1; count < keys.length; count++) add(keys.slice(0, count).join(" "), []);
      add(keys.join(" "), meanings);
      add(keyOf(words.join("")), meanings);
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
