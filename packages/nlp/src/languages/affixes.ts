import type { Stemmer } from "../stemmers.ts";

export const wordsOf = (list: string): string[] => list.trim().split(/\s+/);

const longestFirst = (list: string): string[] => wordsOf(list).sort((a, b) => b.length - a.length);

/** Drops the longest listed ending that leaves at least `keep` letters. */
export function dropSuffix(list: string, keep: number): Stemmer {
  const suffixes = longestFirst(list);
  return (word) => {
    const found = suffixes.find((suffix) => word.length - suffix.length >= keep && word.endsWith(suffix));
    return found ? word.slice(0, -found.length) : word;
  };
}

/** Drops the longest listed beginning that leaves at least `keep` letters. */
export function dropPrefix(list: string, keep: number): Stemmer {
  const prefixes = longestFirst(list);
  return (word) => {
    const found = prefixes.find((prefix) => word.length - prefix.length >= keep && word.startsWith(prefix));
    return found ? word.slice(found.length) : word;
  };
}

/** Keeps the first letters of a word, which stems well where endings pile up. Numbers stay whole. */
export function truncate(letters: number): Stemmer {
  return (word) => (/\d/.test(word) ? word : word.slice(0, letters));
}

export function chain(...steps: Stemmer[]): Stemmer {
  return (word) => steps.reduce((stem, step) => step(stem), word);
}

/** Replaces letters by a table such as `"ß:ss ø:o ъ:"`. */
export function respell(table: string): Stemmer {
  const letters = new Map(wordsOf(table).map((pair) => pair.split(":") as [string, string]));
  const pattern = new RegExp([...letters.keys()].join("|"), "g");
  return (word) => word.replace(pattern, (letter) => letters.get(letter) ?? letter);
}
