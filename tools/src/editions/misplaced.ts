import { VERSE_COUNT } from "@parms/corpus";
import { fitNearby, REACH, type Reference, WIDTH } from "./fit.ts";

/** The texts from `first` to `last` fit the verses `offset` places on better than their own. */
export interface Misplaced {
  first: number;
  last: number;
  offset: number;
  /** By how much, as a log-likelihood. */
  evidence: number;
}

/** The evidence above which a run is reported. */
const SUSPICIOUS = 5.5;
/** The cost of changing offset, which keeps a run whole across a verse that says little. */
const JUMP = 2;

/** Finds shifted and swapped verses, and a verse's text repeated under its neighbour, in any language. */
export function findMisplaced(verses: readonly string[], reference: Reference): Misplaced[] {
  const fits = fitNearby(verses, reference);
  const shared = new Set(
    verses.flatMap((text, place) => (text && text === verses[place - 1] ? [place - 1, place] : [])),
  );
  // A passage that renders several verses at once is at home anywhere in its run.
  for (const place of shared) fits.fill(0, place * WIDTH, (place + 1) * WIDTH);
  verses.forEach((text, place) => {
    if (text === "") fits.fill(0, place * WIDTH, (place + 1) * WIDTH);
  });
  const columns = bestPath(fits);
  const runs: Misplaced[] = [];
  columns.forEach((column, place) => {
    if (column === REACH) return;
    if (columns[place - 1] !== column) runs.push({ first: place, last: place, offset: column - REACH, evidence: 0 });
    const run = runs[runs.length - 1];
    run.last = place;
  });
  for (const run of runs) run.evidence = evidenceFor(run, fits, shared);
  return runs.filter(({ evidence }) => evidence >= SUSPICIOUS);
}

/**
 * A moved text must fit its new verse better than its old one, and better than the text that is there now.
 * The second test clears a paraphrase that merely borrows its neighbour's words.
 */
function evidenceFor({ first, last, offset }: Misplaced, fits: Float32Array, shared: Set<number>): number {
  let overOwnVerse = 0;
  let overRival = 0;
  for (let place = first; place <= last; place++) {
    const moved = fits[place * WIDTH + REACH + offset];
    overOwnVerse += moved - fits[place * WIDTH + REACH];
    if (!shared.has(place + offset)) overRival += moved - fits[(place + offset) * WIDTH + REACH];
  }
  return Math.min(overOwnVerse, overRival);
}

/** The likeliest offset of every text (Viterbi), as a column of `fits`. */
function bestPath(fits: Float32Array): Uint8Array {
  const cameFrom = new Uint8Array(fits.length);
  const totals = new Float64Array(WIDTH);
  const leaderOf = (): number => totals.indexOf(Math.max(...totals));
  for (let place = 0; place < VERSE_COUNT; place++) {
    const leader = leaderOf();
    const jumped = totals[leader] - JUMP;
    for (let column = 0; column < WIDTH; column++) {
      const at = place * WIDTH + column;
      cameFrom[at] = totals[column] >= jumped ? column : leader;
      // Staying in place wins ties.
      totals[column] = Math.max(totals[column], jumped) + fits[at] - (column === REACH ? 0 : 0.1);
    }
  }
  const columns = new Uint8Array(VERSE_COUNT);
  for (let place = VERSE_COUNT - 1, column = leaderOf(); place >= 0; place--) {
    columns[place] = column;
    column = cameFrom[place * WIDTH + column];
  }
  return columns;
}
