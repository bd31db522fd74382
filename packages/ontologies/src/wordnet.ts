/** WordNet lists plain forms only, so an inflected word is tried without each of these endings. */
const ENDINGS = [
  ["s", ""],
  ["es", ""],
  ["ies", "y"],
  ["ed", "e"],
  ["ed", ""],
  ["ing", "e"],
  ["ing", ""],
  ["er", ""],
  ["est", ""],
];

/**
 * Every single word of WordNet with the synonyms of its commonest sense, which is what the thesis's
 * worked example adds. `files` are the `index` and `data` file of each part of speech in turn.
 */
export function readWordNet(files: readonly string[]): Map<string, string[]> {
  const synonyms = new Map<string, string[]>();
  for (let part = 0; part < files.length; part += 2) {
    const [index, data] = files.slice(part, part + 2);
    // An index line ends with the offsets of the word's senses in the data file, the commonest first.
    for (const [, word, offset] of index.matchAll(/^([a-z]+) .*? (\d{8})/gm)) {
      if (!synonyms.has(word))
        synonyms.set(
          word,
          wordsAt(data, Number(offset)).filter((other) => other !== word),
        );
    }
  }
  return synonyms;
}

/** A data line is an offset, a file number, a part of speech, a count in hex, then each word and a sense digit. */
function wordsAt(data: string, offset: number): string[] {
  const count = Number.parseInt(data.slice(offset + 14, offset + 16), 16);
  if (count === 1) return [];
  return data
    .slice(offset + 17, data.indexOf("|", offset))
    .split(" ", 2 * count)
    .filter((_, at) => at % 2 === 0)
    .map((word) => word.toLowerCase().replace(/\(.*/, ""))
    .filter((word) => /^[a-z]+$/.test(word));
}

/** The word itself, then each plain form that it may be an inflection of. */
export function plainForms(word: string): string[] {
  const fitting = ENDINGS.filter(([ending]) => word.endsWith(ending) && word.length > ending.length + 2);
  return [word, ...fitting.map(([ending, instead]) => word.slice(0, -ending.length) + instead)];
}
