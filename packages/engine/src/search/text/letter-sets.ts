import { letterMask } from "@parms/nlp";

const LETTERS = 32;

/** For each block of 32 terms and each bit of a letter mask, a bit for each of the terms that has that letter. */
export function letterSets(terms: readonly string[]): Int32Array {
  const sets = new Int32Array(LETTERS * Math.ceil(terms.length / 32));
  terms.forEach((term, id) => {
    for (const letter of bitsOf(letterMask(term))) sets[LETTERS * (id >> 5) + letter] |= 1 << (id & 31);
  });
  return sets;
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits.push(lowestBit(rest));
  return bits;
}

/** The terms from `first` to `end` that may have all of a word's letters but `spared`, from 0 to 2. It tries 32 at once. */
export function termsWithLetters(sets: Int32Array, word: string, spared: number, first: number, end: number): number[] {
  const letters = bitsOf(letterMask(word));
  const found: number[] = [];
  for (let block = first >> 5; block << 5 < end; block++) {
    // The terms that have lacked no letter so far, one at most, and two at most.
    let none = -1;
    let one = -1;
    let two = -1;
    for (let at = 0; at < letters.length; at++) {
      const holders = sets[LETTERS * block + letters[at]];
      two = (two & holders) | one;
      one = (one & holders) | none;
      none &= holders;
    }
    for (let rest = spared === 0 ? none : spared === 1 ? one : two; rest !== 0; rest &= rest - 1) {
      const term = (block << 5) + lowestBit(rest);
      if (term >= first && term < end) found.push(term);
    }
  }
  return found;
}
