import { editDistance } from "@parms/nlp";
import { type StringTable, stringAt, stringCount } from "@parms/ranking";
import { termsWithLetters } from "./letter-sets.ts";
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

function firstAbove(terms: StringTable, prefix: string, floor: number): number {
  let low = 0;
  for (let high = stringCount(terms); low < high; ) {
    const middle = (low + high) >> 1;
    if (compareStart(terms, middle, prefix) > floor) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The terms that start with `prefix`; `end` is exclusive. */
export function termsStarting({ terms }: TextIndex, prefix: string): [first: number, end: number] {
  return [firstAbove(terms, prefix, -1), firstAbove(terms, prefix, 0)];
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
  const [first, end] = termsStarting(index, pattern.slice(0, pattern.search(/[*?]|$/)));
  const possible = termsWithLetters(index.letters, pattern.replace(/[*?]/g, ""), 0, first, end);
  return possible.filter((term) => fits(index.terms, term, pattern));
}

export function frequencyOf({ places, termStarts }: TextIndex, term: number): number {
  return places.starts[termStarts[term + 1]] - places.starts[termStarts[term]];
}

/** Whether a term is `word` with one letter added, dropped or changed, or two neighbours swapped. */
function isSlipOf({ characters, starts }: StringTable, term: number, word: string): boolean {
  let [start, end] = [starts[term], starts[term + 1]];
  let [first, last] = [0, word.length];
  for (; start < end && first < last && characters[start] === word.charCodeAt(first); first++) start++;
  for (; start < end && first < last && characters[end - 1] === word.charCodeAt(last - 1); last--) end--;
  if (end - start < 2 && last - first < 2) return start < end || first < last;
  const swapped = characters[start] === word.charCodeAt(first + 1) && characters[start + 1] === word.charCodeAt(first);
  return end - start === 2 && last - first === 2 && swapped;
}

function termsWithin({ letters, terms }: TextIndex, folded: string, edits: number): number[] {
  const { starts } = terms;
  return termsWithLetters(letters, folded, edits, 0, stringCount(terms)).filter((term) => {
    if (Math.abs(starts[term + 1] - starts[term] - folded.length) > edits) return false;
    return edits === 1 ? isSlipOf(terms, term, folded) : editDistance(folded, stringAt(terms, term), edits) === edits;
  });
}

const SHORTEST_WITH_SLIP = 3;
const SHORTEST_WITH_TWO = 7;

/** The terms one typing mistake away from a word, or else two if it is long. The commonest come first. */
export function termsNear(index: TextIndex, folded: string): { terms: number[]; edits: number } {
  const slips = folded.length < SHORTEST_WITH_SLIP ? [] : termsWithin(index, folded, 1);
  const edits = slips.length === 0 && folded.length >= SHORTEST_WITH_TWO ? 2 : 1;
  const terms = edits === 1 ? slips : termsWithin(index, folded, 2);
  return { terms: terms.sort((a, b) => frequencyOf(index, b) - frequencyOf(index, a)), edits };
}
