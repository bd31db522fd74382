const FIRST_SLOTS = 1 << 10;
/** Past this the cache starts afresh, so that a server fed endless new words stays flat in memory. */
const MOST_SLOTS = 1 << 19;
const LONGEST_KEPT_WORD = 48;

/** A hash table looked up by a stretch of text, which a Map could only do after copying the stretch. */
export class WordCache<T> {
  readonly #make: (written: string) => T;
  /** Pairs of a hash and a position in `#words`, counted from 1. */
  #slots = new Int32Array(2 * FIRST_SLOTS);
  #words: string[] = [];
  #values: T[] = [];

  constructor(make: (written: string) => T) {
    this.#make = make;
  }

  get(text: string, start: number, end: number, hash: number): T {
    const slots = this.#slots;
    const mask = slots.length - 2;
    const length = end - start;
    for (let slot = (hash ^ (hash >>> 15)) & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const position = slots[slot + 1] - 1;
      const word = this.#words[position];
      if (word.length !== length) continue;
      let same = 0;
      while (same < length && word.charCodeAt(same) === text.charCodeAt(start + same)) same++;
      if (same === length) return this.#values[position];
    }
    return this.#add(text.slice(start, end), hash);
  }

  #add(written: string, hash: number): T {
    if (written.length > LONGEST_KEPT_WORD) return this.#make(written);
    // A long slice would keep the whole text that it came from alive; joining makes a copy.
    const word = written.length > 12 ? written.split("").join("") : written;
    const value = this.#make(word);
    if (4 * this.#words.length >= this.#slots.length) this.#grow();
    this.#values.push(value);
    this.#place(hash, this.#words.push(word));
    return value;
  }

  #place(hash: number, position: number): void {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = (hash ^ (hash >>> 15)) & mask;
    while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    slots[slot] = hash;
    slots[slot + 1] = position;
  }

  #grow(): void {
    const old = this.#slots;
    if (old.length >= 2 * MOST_SLOTS) {
      old.fill(0);
      this.#words = [];
      this.#values = [];
      return;
    }
    this.#slots = new Int32Array(2 * old.length);
    for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1] !== 0) this.#place(old[slot], old[slot + 1]);
  }
}
