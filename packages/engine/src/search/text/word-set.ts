import type { TextIndex, WordGroups } from "./text-index.ts";

const TABLE_COUNT = 256;

/** Look-up tables are lent to sets in turn, since making one costs more than most searches do. */
const tables: { kinds: Uint8Array; holder?: WordSet }[] = [];
let nextTable = 0;

/** Starts the lending afresh, so that one search after another uses the same few tables. */
export function rewindTables(): void {
  nextTable = 0;
}

/** The words of a text that one typed word stands for, each with its kind of match. Closer kinds are added first. */
export class WordSet {
  readonly index: TextIndex;
  readonly words: number[] = [];
  readonly kinds: number[] = [];
  /** How often its words occur. */
  size = 0;
  #table: (typeof tables)[number] | undefined;

  constructor(index: TextIndex) {
    this.index = index;
  }

  /** For each word of the text, its kind of match, or 0. It is valid until other sets have been asked for theirs. */
  table(): Uint8Array {
    if (this.#table?.holder === this) return this.#table.kinds;
    nextTable = (nextTable + 1) % TABLE_COUNT;
    tables[nextTable] ??= { kinds: new Uint8Array(0) };
    const table = tables[nextTable];
    const wordCount = this.index.places.starts.length;
    if (table.kinds.length < wordCount) table.kinds = new Uint8Array(wordCount);
    const { kinds } = table;
    if (table.holder) for (const word of table.holder.words) kinds[word] = 0;
    for (let at = 0; at < this.words.length; at++) kinds[this.words[at]] = this.kinds[at];
    table.holder = this;
    this.#table = table;
    return kinds;
  }

  add(word: number, kind: number, table = this.table()): void {
    if (table[word] !== 0) return;
    table[word] = kind;
    this.words.push(word);
    this.kinds.push(kind);
    const { starts } = this.index.places;
    this.size += starts[word + 1] - starts[word];
  }

  addTerm(term: number, kind: number): void {
    if (term < 0) return;
    const { termStarts } = this.index;
    for (let word = termStarts[term]; word < termStarts[term + 1]; word++) this.add(word, kind);
  }

  addGroup({ members }: WordGroups, group: number, kind: number): void {
    if (group < 0) return;
    const { starts, items } = members;
    const table = this.table();
    for (let at = starts[group], end = starts[group + 1]; at < end; at++) this.add(items[at], kind, table);
  }

  filter(keep: (word: number, kind: number) => boolean): WordSet {
    const kept = new WordSet(this.index);
    this.words.forEach((word, at) => {
      if (keep(word, this.kinds[at])) kept.add(word, this.kinds[at]);
    });
    return kept;
  }
}
