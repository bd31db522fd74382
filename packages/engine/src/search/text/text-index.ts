import { VERSE_COUNT, type VerseId } from "@parms/corpus";
import { type Lists, packLists, type StringTable, stringTable, Vocabulary } from "@parms/ranking";
import { letterSets } from "./letter-sets.ts";

/** Part of the key of every stored index that holds a {@link TextIndex}. */
export const INDEX_VERSION = 2;

/** Where every word of a text stands. Positions count the words through all verses. */
export interface TextIndex {
  /** For each position: its word, its verse, and its stretch of the verse as shown. */
  words: Uint32Array;
  verses: Uint16Array;
  starts: Uint16Array;
  ends: Uint16Array;
  /** The first position of each verse, and one more entry for the end. */
  verseStarts: Uint32Array;
  /** The positions of each word. */
  places: Lists;
  /** Beside each of `places.items`, its verse and above it the verse's length, which spares a search two look-ups. */
  placeVerses: Uint32Array;
  /** The folded spellings in order. Term `t` is that of the words from `termStarts[t]` to `termStarts[t + 1]`. */
  terms: StringTable;
  termStarts: Uint32Array;
  letters: Int32Array;
}

/** Words gathered under names, such as stems or roots. */
export interface WordGroups {
  names: StringTable;
  members: Lists;
  /** For each word, its first group, or -1. */
  groupOf: Int32Array;
}

/** Groups the words by the names that each has; an empty name is no group. */
export function groupWords(names: readonly (readonly string[])[]): WordGroups {
  const vocabulary = new Vocabulary();
  const members: number[][] = [];
  const groupOf = new Int32Array(names.length).fill(-1);
  names.forEach((own, word) => {
    for (const name of own) {
      if (name === "") continue;
      const group = vocabulary.add(name);
      members[group] ??= [];
      members[group].push(word);
      if (groupOf[word] < 0) groupOf[word] = group;
    }
  });
  return { names: vocabulary.toTable(), members: packLists(members), groupOf };
}

export type AddWord<Word> = (word: Word, start: number, end: number) => void;

/** Indexes the words that `scan` finds in each verse. Equal words must be one object. They come back by number. */
export function indexText<Word extends { folded: string }>(
  scan: (verse: VerseId, add: AddWord<Word>) => void,
): { index: TextIndex; vocabulary: Word[] } {
  const placesOf = new Map<Word, number[]>();
  const starts: number[] = [];
  const ends: number[] = [];
  const add: AddWord<Word> = (word, start, end) => {
    const places = placesOf.get(word);
    if (places) places.push(starts.length);
    else placesOf.set(word, [starts.length]);
    starts.push(start);
    ends.push(end);
  };
  const verseStarts = new Uint32Array(VERSE_COUNT + 1);
  for (let verse = 0; verse < VERSE_COUNT; verse++) {
    scan(verse, add);
    verseStarts[verse + 1] = starts.length;
  }
  const verses = new Uint16Array(starts.length);
  for (let verse = 0; verse < VERSE_COUNT; verse++) verses.fill(verse, verseStarts[verse], verseStarts[verse + 1]);

  const vocabulary = [...placesOf.keys()].sort((a, b) => (a.folded < b.folded ? -1 : a.folded > b.folded ? 1 : 0));
  const places = vocabulary.map((word) => placesOf.get(word) as number[]);
  const words = new Uint32Array(starts.length);
  places.forEach((positions, word) => {
    for (const position of positions) words[position] = word;
  });
  const firsts = vocabulary.flatMap(({ folded }, word) => (folded === vocabulary[word - 1]?.folded ? [] : word));
  const terms = firsts.map((word) => vocabulary[word].folded);
  const packed = packLists(places);
  const lengthOf = (verse: VerseId): number => verseStarts[verse + 1] - verseStarts[verse];
  const index = {
    words,
    verses,
    starts: new Uint16Array(starts),
    ends: new Uint16Array(ends),
    verseStarts,
    places: packed,
    placeVerses: packed.items.map((position) => (lengthOf(verses[position]) << 16) | verses[position]),
    terms: stringTable(terms),
    termStarts: new Uint32Array([...firsts, vocabulary.length]),
    letters: letterSets(terms),
  };
  return { index, vocabulary };
}
