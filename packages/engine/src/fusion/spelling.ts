import { editDistance, letterMask, spellingKey } from "@parms/nlp";
import { idOf, type Lists, packLists, type StringTable, stringAt, stringTable } from "@parms/ranking";

/** The corpus's words as written, the commonest first. */
export interface WordList {
  words: StringTable;
  letterMasks: Int32Array;
  /** The words by {@link initialOf}. People rarely mistype a first letter, and what differs there is usually another word. */
  byInitial: Lists;
  /** Each spelling key, and its commonest word. */
  keys: StringTable;
  keyed: Uint32Array;
}

const INITIALS = 128;
const SHORTEST_CORRECTED = 4;
const SHORTEST_WITH_AN_EDIT = 5;
const SHORTEST_WITH_TWO_EDITS = 9;
/** With no dictionary to tell a typo from a real word, only a long word is corrected, and only to a common one. */
const CAUTIOUS_LENGTH = 6;
const CAUTIOUS_WORDS = 1500;

const initialOf = (word: string): number => word.charCodeAt(0) % INITIALS;

export function wordList(uses: ReadonlyMap<string, number>): WordList {
  const words = [...uses].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  const byInitial: number[][] = Array.from({ length: INITIALS }, () => []);
  const keyed = new Map<string, number>();
  words.forEach((word, number) => {
    byInitial[initialOf(word)].push(number);
    const key = /^[a-z]/.test(word) ? spellingKey(word) : "";
    if (key.length >= SHORTEST_CORRECTED && !keyed.has(key)) keyed.set(key, number);
  });
  return {
    words: stringTable(words),
    letterMasks: Int32Array.from(words, letterMask),
    byInitial: packLists(byInitial),
    keys: stringTable([...keyed.keys()]),
    keyed: Uint32Array.from(keyed.values()),
  };
}

function differByTwoBitsAtMost(a: number, b: number): boolean {
  let difference = a ^ b;
  difference &= difference - 1;
  return (difference & (difference - 1)) === 0;
}

/** The nearest and then commonest known word: one with the same spelling key, or else an edit or two away. */
export function nearestWord(
  { words, letterMasks, byInitial, keys, keyed }: WordList,
  unknown: string,
  cautious: boolean,
): string | undefined {
  if (unknown.length < (cautious ? CAUTIOUS_LENGTH : SHORTEST_CORRECTED) || /\d/.test(unknown)) return undefined;
  const key = idOf(keys, spellingKey(unknown));
  if (key >= 0) return stringAt(words, keyed[key]);
  const edits =
    Number(unknown.length >= SHORTEST_WITH_AN_EDIT) + Number(!cautious && unknown.length >= SHORTEST_WITH_TWO_EDITS);
  const mask = letterMask(unknown);
  const initial = initialOf(unknown);
  let nearest: string | undefined;
  let leastCost = edits + 1;
  for (let at = byInitial.starts[initial]; at < byInitial.starts[initial + 1]; at++) {
    const word = byInitial.items[at];
    if (cautious && word >= CAUTIOUS_WORDS) break;
    const length = words.starts[word + 1] - words.starts[word];
    if (Math.abs(length - unknown.length) > edits || !differByTwoBitsAtMost(mask, letterMasks[word])) continue;
    const known = stringAt(words, word);
    // Of two words as near, the one that ends as the typed word does is the likelier.
    const cost = editDistance(unknown, known, edits) + (known.at(-1) === unknown.at(-1) ? 0 : 0.5);
    if (cost < leastCost) [nearest, leastCost] = [known, cost];
  }
  return nearest;
}
