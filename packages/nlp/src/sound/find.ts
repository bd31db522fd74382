import { type Alignment, align } from "./align.ts";
import { candidates } from "./candidates.ts";
import { readLatin } from "./latin.ts";
import type { SoundIndex } from "./sound-index.ts";

export interface SoundMatch {
  /** The first and the last word, counted through the whole text. */
  first: number;
  last: number;
  /** Ten for each plain mistake; less for each likely confusion. */
  cost: number;
}

/** One wrong consonant spoils three trigrams. */
const SPOILT_GRAMS = 3;
/** The likeliest places are all tried. A less likely group is tried if it is this small: with a good match in hand, and without. */
const DOUBTFUL_PLACES = 120;
const LAST_RESORT_PLACES = 1500;

function wordAt({ wordStarts }: SoundIndex, place: number): number {
  let low = 0;
  for (let high = wordStarts.length - 2; low < high; ) {
    const middle = (low + high + 1) >>> 1;
    if (wordStarts[middle] <= place) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * The stretches of the text that sound most like `latin`, in the text's order. Nothing is found unless the best costs at
 * most `tolerance(letters)`; then all that come near the best are.
 */
export function findSound(index: SoundIndex, latin: string, tolerance: (letters: number) => number): SoundMatch[] {
  const query = readLatin(latin);
  const letters = query.filter(({ surplus }) => surplus > 1).length;
  const allowed = Math.floor(tolerance(letters));
  if (allowed < 0) return [];
  const margin = Math.min(14, 2 + letters);
  const found: Alignment[] = [];
  let best = allowed + 1;
  const limit = (): number => Math.min(best, allowed) + margin;
  for (const [rank, group] of candidates(index, query, SPOILT_GRAMS).entries()) {
    if (rank > 0 && group.length > (best <= Math.min(allowed, letters) ? DOUBTFUL_PLACES : LAST_RESORT_PLACES)) break;
    for (const near of group) {
      const alignment = align(index, query, near, limit());
      if (!alignment) continue;
      found.push(alignment);
      best = Math.min(best, alignment.cost);
    }
  }
  if (best > allowed) return [];
  const matches: SoundMatch[] = [];
  for (const { cost, start, end } of found.filter(({ cost }) => cost <= limit()).sort((a, b) => a.start - b.start)) {
    // A consonant shared by two words (qul lahum) belongs to the second, which a match that ends on it does not reach.
    const first = wordAt(index, start);
    const match = { first, last: Math.max(first, wordAt(index, end - 2)), cost };
    const before = matches.at(-1);
    if (!before || before.last < first) matches.push(match);
    else if (cost < before.cost) matches[matches.length - 1] = match;
  }
  return matches;
}
