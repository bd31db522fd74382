import { GRAM_LENGTH, type SoundIndex } from "./sound-index.ts";
import { CLASS_BITS } from "./sounds.ts";
import type { Spelling } from "./spellings.ts";

/** So many stretches of a long query place it well enough. */
const MOST_STARTS = 24;
const BUCKET_BITS = 3;

/** Each bucket of places keeps its votes, the last voter, and where the query would start. Empty between searches. */
let ballots = new Int32Array(0);
const FIELDS = 2;

/** The classes of consonant that each spelling may be, and whether it may be none. */
function consonantsOf(query: readonly Spelling[]): { at: number; classes: number[]; optional: boolean }[] {
  return query.flatMap(({ name, classes, optional }, at) => {
    const glide = name === "w" || name === "y" || name === "y?" || name === "v";
    const beforeVowel = at + 1 < query.length && "aiueo'".includes(query[at + 1].name);
    if (classes.length === 0 || (glide && !beforeVowel && at + 1 < query.length)) return [];
    return { at, classes, optional: optional || (glide && !beforeVowel) };
  });
}

/** For each consonant of the query, the ranges of trigrams that may start with it, as pairs of bounds. */
function gramsOf(query: readonly Spelling[]): { at: number; voter: number; ranges: number[] }[] {
  const consonants = consonantsOf(query).slice(0, MOST_STARTS + GRAM_LENGTH);
  const sure = consonants.filter(({ optional }) => !optional).length;
  let voters = 0;
  return consonants.map(({ at, optional }, first) => {
    // A consonant that may not be there shares its vote with the one before, so that no reading has more votes to give.
    const voter = optional ? Math.max(voters, 1) : ++voters;
    const ranges: number[] = [];
    // A query too short for a trigram takes all those that begin with it.
    const mayBeShort = sure < GRAM_LENGTH && consonants.every(({ optional }, each) => optional || each >= first);
    const extend = (gram: number, length: number, next: number): void => {
      const missing = CLASS_BITS * (GRAM_LENGTH - length);
      if (missing === 0 || (next === consonants.length && mayBeShort)) {
        if (
          !ranges.some(
            (low, each) => each % 2 === 0 && low === gram << missing && ranges[each + 1] >= (gram + 1) << missing,
          )
        )
          ranges.push(gram << missing, (gram + 1) << missing);
      } else if (next < consonants.length) {
        const { classes, optional } = consonants[next];
        if (optional && length > 0 && next - first < 2 * GRAM_LENGTH) extend(gram, length, next + 1);
        for (const each of classes) extend((gram << CLASS_BITS) | each, length + 1, next + 1);
      }
    };
    extend(0, 0, first);
    return { at, voter, ranges };
  });
}

/**
 * The places where a query may start, grouped by the number of its trigrams that agree on them, from most to fewest.
 * Groups more than `slack` votes behind the first are left out.
 */
export function candidates(
  { sounds, gramStarts, places }: SoundIndex,
  query: readonly Spelling[],
  slack: number,
): number[][] {
  const room = FIELDS * ((sounds.length >> BUCKET_BITS) + 3);
  if (ballots.length < room) ballots = new Int32Array(room);
  const box = ballots;
  const used: number[] = [];
  let most = 0;
  for (const { at, voter, ranges } of gramsOf(query)) {
    for (let range = 0; range < ranges.length; range += 2) {
      for (let entry = gramStarts[ranges[range]], end = gramStarts[ranges[range + 1]]; entry < end; entry++) {
        const start = places[entry] - at;
        let slot = FIELDS * ((Math.max(start, 0) >> BUCKET_BITS) + 1);
        if (box[slot] === 0) {
          // The query drifts against the text, so a vote joins those just across the bucket's nearer edge.
          const beside = start & (1 << (BUCKET_BITS - 1)) ? slot + FIELDS : slot - FIELDS;
          if (box[beside] !== 0 && Math.abs(box[beside + 1] - start) <= 4) slot = beside;
          else {
            used.push(slot);
            box[slot + 1] = start;
          }
        }
        if (box[slot] >> 8 === voter) continue;
        const votes = (box[slot] & 0xff) + 1;
        box[slot] = (voter << 8) | votes;
        if (votes > most) most = votes;
      }
    }
  }
  const groups = Array.from({ length: Math.min(most, slack + 1) }, (): number[] => []);
  for (const slot of used) {
    const behind = most - (box[slot] & 0xff);
    if (behind <= slack) groups[behind].push(box[slot + 1]);
    box[slot] = 0;
  }
  return groups;
}
