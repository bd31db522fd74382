import { type Alignment, align } from "./align.ts";
import { candidates } from "./candidates.ts";
import { readLatin } from "./latin.ts";
import type { SoundIndex } from "./sound-index.ts";
import { MISTAKE, type Spelling } from "./spellings.ts";

interface SoundMatch {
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

const WIDEST_MARGIN = 14;

function wordAt({ wordStarts }: SoundIndex, place: number): number {
  let low = 0;
  for (let high = wordStarts.length - 2; low < high; ) {
    const middle = (low + high + 1) >>> 1;
    if (wordStarts[middle] <= place) low = middle;
    else high = middle - 1;
  }
  return low;
}

function anyWithin(index: SoundIndex, query: readonly Spelling[], places: readonly number[], limit: number): boolean {
  return places.some((near) => align(index, query, near, limit) !== undefined);
}

/** The alignments that come within `margin` of the best, if that costs no more than `allowed`. */
function bestAlignments(index: SoundIndex, query: readonly Spelling[], allowed: number, margin: number): Alignment[] {
  const groups = candidates(index, query, SPOILT_GRAMS);
  // A tight limit ends most alignments at their first letters, so the wider one waits until something has matched.
  const first = groups.findIndex(
    (group, rank) =>
      (rank === 0 || group.length <= (allowed < MISTAKE ? DOUBTFUL_PLACES : LAST_RESORT_PLACES)) &&
      anyWithin(index, query, group, allowed),
  );
  const found: Alignment[] = [];
  let best = allowed;
  for (const [rank, group] of first < 0 ? [] : groups.entries()) {
    if (rank > first && group.length > (best <= query.length ? DOUBTFUL_PLACES : LAST_RESORT_PLACES)) break;
    for (const near of rank > 0 && group.length > LAST_RESORT_PLACES ? [] : group) {
      const alignment = align(index, query, near, best + margin);
      if (!alignment) continue;
      found.push(alignment);
      best = Math.min(best, alignment.cost);
    }
  }
  return found.filter(({ cost }) => cost <= best + margin);
}

/**
 * The stretches of the text that sound most like `latin`, in the text's order. Nothing is found unless the best costs at
 * most `tolerance(letters)`; then all that come near the best are.
 */
export function findSound(index: SoundIndex, latin: string, tolerance: (letters: number) => number): SoundMatch[] {
  const query = readLatin(latin);
  const letters = query.filter(({ surplus }) => surplus > 1).length;
  const allowed = Math.floor(tolerance(letters));
  const found = allowed < 0 ? [] : bestAlignments(index, query, allowed, Math.min(WIDEST_MARGIN, 2 + letters));
  const matches: SoundMatch[] = [];
  for (const { cost, start, end } of found.sort((a, b) => a.start - b.start)) {
    // A consonant shared by two words (qul lahum) belongs to the second, which a match that ends on it does not reach.
    const first = wordAt(index, start);
    const match = { first, last: Math.max(first, wordAt(index, end - 2)), cost };
    const before = matches.at(-1);
    if (!before || before.last < first) matches.push(match);
    else if (cost < before.cost) matches[matches.length - 1] = match;
  }
  return matches;
}
