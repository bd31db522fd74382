import { editDistance, letterMask, spellingKey } from "@parms/nlp";
import { type StringTable, stringAt, stringTable } from "@parms/ranking";

/** The corpus's words as written, the commonest first. */
export interface WordList {
  words: StringTable;
  letterMasks: Int32Array;
}

export function wordList(uses: ReadonlyMap<string, number>): WordList {
  const words = [...uses].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  return { words: stringTable(words), letterMasks: Int32Array.from(words, letterMask) };
}

const SHORTEST_CORRECTED = 4;
const SHORTEST_WITH_AN_EDIT = 5;
const SHORTEST_WITH_TWO_EDITS = 9;
/** With no dictionary to tell a typo from a real word, only a long word is corrected, and only to a common one. */
const CAUTIOUS_LENGTH = 6;
const CAUTIOUS_WORDS = 1500;

function differByAtMost(a: number, b: number, bits: number): boolean {
  let difference = a ^ b;
  for (let bit = 0; bit < bits; bit++) difference &= difference - 1;
  return difference === 0;
}

/** The nearest and then commonest known word: one with the same spelling key, or else an edit or two away. */
export function nearestWord({ words, letterMasks }: WordList, unknown: string, cautious: boolean): string | undefined {
  if (unknown.length < (cautious ? CAUTIOUS_LENGTH : SHORTEST_CORRECTED) || /\d/.test(unknown)) return undefined;
  const edits =
    Number(unknown.length >= SHORTEST_WITH_AN_EDIT) + Number(!cautious && unknown.length >= SHORTEST_WITH_TWO_EDITS);
  const mask = letterMask(unknown);
  const key = spellingKey(unknown);
  const first = unknown.charCodeAt(0);
  const { characters, starts } = words;
  const end = Math.min(letterMasks.length, cautious ? CAUTIOUS_WORDS : Number.POSITIVE_INFINITY);
  let nearest: string | undefined;
  let leastCost = edits + 1;
  for (let word = 0; word < end; word++) {
    // People rarely mistype the first letter, and a word that differs there is usually another word.
    if (characters[starts[word]] !== first || !differByAtMost(mask, letterMasks[word], 2)) continue;
    if (Math.abs(starts[word + 1] - starts[word] - unknown.length) > 2) continue;
    const known = stringAt(words, word);
    if (key.length >= SHORTEST_CORRECTED && spellingKey(known) === key) return known;
    // Of two words as near, the one that ends as the typed word does is the likelier.
    const cost = editDistance(unknown, known, edits) + (known.at(-1) === unknown.at(-1) ? 0 : 0.5);
    if (cost < leastCost) [nearest, leastCost] = [known, cost];
  }
  return nearest;
}
