import { editDistance, letterMask } from "@parms/nlp";
import { type StringTable, stringAt, stringCount } from "@parms/ranking";
import type { TextIndex } from "./text-index.ts";

const ANY_LETTERS = "*".charCodeAt(0);
const ONE_LETTER = "?".charCodeAt(0);

/** Below 0 if a term sorts before all that start with `prefix`, above if after them. */
function compareStart({ characters, starts }: StringTable, term: number, prefix: string): number {
  for (let at = 0; at < prefix.length; at++) {
    if (starts[term] + at === starts[term + 1]) return -1;
    const difference = characters[starts[term] + at] - prefix.charCodeAt(at);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** The terms that start with `prefix`; `end` is exclusive. */
export function termsStarting({ terms }: TextIndex, prefix: string): [first: number, end: number] {
  const firstAbove = (floor: number): number => {
    let low = 0;
    for (let high = stringCount(terms); low < high; ) {
      const middle = (low + high) >>> 1;
      if (compareStart(terms, middle, prefix) > floor) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  return [firstAbove(-1), firstAbove(0)];
}

/** Only the latest star is ever retried, so no pattern takes longer than its length times the term's. */
function fits({ characters, starts }: StringTable, term: number, pattern: string): boolean {
  const end = starts[term + 1];
  let read = 0;
  let star = -1;
  let resume = 0;
  for (let at = starts[term]; at < end; ) {
    const wanted = read < pattern.length ? pattern.charCodeAt(read) : 0;
    if (wanted === ANY_LETTERS) {
      star = read++;
      if (read === pattern.length) return true;
      resume = at;
    } else if (wanted === ONE_LETTER || wanted === characters[at]) {
      read++;
      at++;
    } else if (star < 0) return false;
    else {
      read = star + 1;
      at = ++resume;
    }
  }
  return read === pattern.length || (read === pattern.length - 1 && pattern.charCodeAt(read) === ANY_LETTERS);
}

/** The terms that fit a pattern in which `*` is any letters and `?` is one. */
export function termsFitting(index: TextIndex, written: string): number[] {
  const pattern = written.replace(/\*+/g, "*");
  const { letterMasks, terms } = index;
  const needed = letterMask(pattern.replace(/[*?]/g, ""));
  const [first, end] = termsStarting(index, pattern.slice(0, pattern.search(/[*?]|$/)));
  const found: number[] = [];
  for (let term = first; term < end; term++) {
    if ((letterMasks[term] & needed) === needed && fits(terms, term, pattern)) found.push(term);
  }
  return found;
}

export function frequencyOf({ places, termStarts }: TextIndex, term: number): number {
  return places.starts[termStarts[term + 1]] - places.starts[termStarts[term]];
}

/** The other terms within a typing mistake of `folded`, or two for a long word: the nearest and commonest first. */
export function termsNear(index: TextIndex, folded: string): number[] {
  if (folded.length < 3) return [];
  const most = folded.length < 7 ? 1 : 2;
  const { letterMasks, terms } = index;
  const { starts } = terms;
  const mask = letterMask(folded);
  const near: { term: number; edits: number }[] = [];
  for (let term = 0; term < letterMasks.length; term++) {
    // Each edit loses one letter at most and gains one at most. `bits & (bits - 1)` forgives one.
    let lost = mask & ~letterMasks[term];
    lost &= lost - 1;
    if (most > 1) lost &= lost - 1;
    if (lost !== 0) continue;
    let gained = letterMasks[term] & ~mask;
    gained &= gained - 1;
    if (most > 1) gained &= gained - 1;
    if (gained !== 0 || Math.abs(starts[term + 1] - starts[term] - folded.length) > most) continue;
    if (!sharesEnough(terms, term, folded, most)) continue;
    const edits = editDistance(folded, stringAt(terms, term), most);
    if (edits > 0 && edits <= most) near.push({ term, edits });
  }
  near.sort((a, b) => a.edits - b.edits || frequencyOf(index, b.term) - frequencyOf(index, a.term));
  return near.map(({ term }) => term);
}

/** Whether all but `most` letters of a word stand within `most` places of the same letter in a term. */
function sharesEnough({ characters, starts }: StringTable, term: number, word: string, most: number): boolean {
  let strays = 0;
  for (let at = 0; at < word.length && strays <= most; at++) {
    const last = Math.min(starts[term] + at + most, starts[term + 1] - 1);
    let other = starts[term] + Math.max(0, at - most);
    while (other <= last && characters[other] !== word.charCodeAt(at)) other++;
    if (other > last) strays++;
  }
  return strays <= most;
}
