/** The synonyms of an English word. */
export type Thesaurus = (word: string) => readonly string[];

/** WordNet lists plain forms only, so an inflected word is tried without each of these endings. */
const ENDINGS = [
  ["s", ""],
  ["es", ""],
  ["ies", "y"],
  ["ed", "e"],
  ["ed", ""],
  ["ing", "e"],
  ["ing", ""],
];

/** Each single word of WordNet's `data.*` files that has synonyms, with those of all its senses. */
export function readWordNet(dataFiles: readonly string[]): Map<string, Set<string>> {
  const synonyms = new Map<string, Set<string>>();
  for (const file of dataFiles) {
    // A line: offset, file number, part of speech, a count in hex, then each word with a sense digit.
    for (const [, count, rest] of file.matchAll(/^\d{8} \d\d \w (?!01)(\w\w) (.*?) \d{3} /gm)) {
      const words = rest
        .toLowerCase()
        .split(" ", 2 * Number.parseInt(count, 16))
        .filter((_, at) => at % 2 === 0)
        .map((word) => word.replace(/\(.*/, ""))
        .filter((word) => /^[a-z]+$/.test(word));
      for (const word of words) {
        for (const other of words) {
          if (other !== word) synonyms.set(word, (synonyms.get(word) ?? new Set<string>()).add(other));
        }
      }
    }
  }
  return synonyms;
}

/** Extends a look-up of plain forms to inflected ones. */
export function withInflections(lookUp: Thesaurus): Thesaurus {
  return (word) => {
    const plain = ENDINGS.filter(([ending]) => word.endsWith(ending) && word.length > ending.length + 2);
    const forms = [word, ...plain.map(([ending, instead]) => word.slice(0, -ending.length) + instead)];
    return forms.map(lookUp).find((synonyms) => synonyms.length > 0) ?? [];
  };
}
