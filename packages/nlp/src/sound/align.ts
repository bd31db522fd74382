import type { SoundIndex } from "./sound-index.ts";
import { omissionCosts, type Spelling } from "./spellings.ts";

export interface Alignment {
  cost: number;
  /** The sounds that the query was read as; `end` is exclusive. */
  start: number;
  end: number;
}

/** A cell holds a cost above the column that its path started in, so that taking the least keeps both. */
const START_BITS = 10;
const FAR = 1 << 29;
const WIDEST_BAND = 200;
const START_REACH = 10;
/** A long query is given up as soon as its beginning costs more than this. */
const EARLY_COST = 24;
const COST_PER_LETTER = 2;
const row = new Int32Array(2 * WIDEST_BAND + 2);

/**
 * The cheapest reading of the query as sounds that start near `near`, if it costs at most `limit`: a weighted edit
 * distance, computed in a band along the diagonal.
 */
export function align(
  index: SoundIndex,
  query: readonly Spelling[],
  near: number,
  limit: number,
): Alignment | undefined {
  const { sounds, startCosts, endCosts } = index;
  const omissions = omissionCosts();
  const reach = Math.min(WIDEST_BAND, 3 + (query.length >> 2));
  const first = Math.max(0, near - reach);
  const width = Math.min(2 * reach + 1, sounds.length - first - 1);
  let bound = 0;
  // Only the columns from `low` to `high` are within the limit.
  let low = Math.max(0, near - first - START_REACH);
  let high = Math.min(width - 1, Math.max(low, near - first + START_REACH));
  for (let column = low; column <= high; column++) row[column] = (startCosts[first + column] << START_BITS) | column;
  for (let read = 0; read < query.length; read++) {
    const { costs } = query[read];
    bound = (Math.min(limit, EARLY_COST + COST_PER_LETTER * read) + 1) << START_BITS;
    const surplus = query[read].surplus << START_BITS;
    const offset = first + read;
    const columns = Math.min(width, sounds.length - offset - 1);
    let left = FAR;
    let column = low;
    if (low > 0) {
      column--;
      row[column] = FAR;
    }
    const stop = high;
    low = -1;
    for (; column < columns && (column <= stop || left < bound); column++) {
      const sound = sounds[offset + column];
      let cell = left + (omissions[sound] << START_BITS);
      if (column <= stop) {
        const matched = row[column] + (costs[sound] << START_BITS);
        if (matched < cell) cell = matched;
        if (column < stop && row[column + 1] + surplus < cell) cell = row[column + 1] + surplus;
      }
      row[column] = left = cell;
      if (cell >= bound) continue;
      if (low < 0) low = column;
      high = column;
    }
    if (low < 0) return undefined;
  }
  let best = bound;
  let end = 0;
  for (let column = low; column <= high; column++) {
    const place = first + query.length + column;
    const cell = row[column] + (endCosts[place] << START_BITS);
    if (cell < best) {
      best = cell;
      end = place;
    }
  }
  return best < bound ? { cost: best >> START_BITS, start: first + (best & ((1 << START_BITS) - 1)), end } : undefined;
}
