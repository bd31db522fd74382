import { MATCH_KINDS, type MatchKind } from "../types.ts";

/**
 * How well a verse matches, in one number that is lower for a better match. From the highest bit: whether the query's
 * words stand apart, the kind of match, a distance within that kind, and the number of occurrences.
 */
export type Grade = number;

export const NO_MATCH: Grade = -1;

export const KIND = Object.fromEntries(MATCH_KINDS.map((kind, rank) => [kind, rank])) as Record<MatchKind, number>;

export const APART = 1 << 30;
const FARTHEST = 0x3ff;
const MOST_OCCURRENCES = 0xffff;

export function gradeOf(kind: number, distance: number, occurrences: number): Grade {
  return (kind << 26) | (Math.min(distance, FARTHEST) << 16) | Math.min(occurrences, MOST_OCCURRENCES);
}

export const kindOf = (grade: Grade): number => (grade >> 26) & 15;
export const occurrencesOf = (grade: Grade): number => grade & MOST_OCCURRENCES;
/** All that decides the order of hits, in 15 bits. */
export const rankOf = (grade: Grade): number => grade >> 16;
const distanceOf = (grade: Grade): number => rankOf(grade) & FARTHEST;

/** Whether one grade beats another by more than its distance. */
export const isCloser = (a: Grade, b: Grade): boolean => a >> 26 < b >> 26;

export const FILTERED: Grade = gradeOf(KIND.filter, 0, 0);

/** A word with a particle attached is still that word. Of looser kinds, only the closest in a verse counts. */
export const tierOf = (kind: number): number => (kind === KIND.affix ? KIND.exact : kind);

/** The grade of a verse that must match in two ways. */
export function both(a: Grade, b: Grade): Grade {
  if (a === FILTERED || b === FILTERED) return a === FILTERED ? b : a;
  // A part of speech is marked and counted, but says nothing of how the words matched.
  const loosest = Math.max(kindOf(a), kindOf(b));
  const kind = loosest === KIND.filter ? Math.min(kindOf(a), kindOf(b)) : loosest;
  return ((a | b) & APART) | gradeOf(kind, distanceOf(a) + distanceOf(b), occurrencesOf(a) + occurrencesOf(b));
}

/** The grade of a verse that matches in two ways when one would do. */
export function either(a: Grade, b: Grade): Grade {
  if (a === FILTERED || b === FILTERED) return both(a, b);
  const best = Math.min(a, b);
  return (best & APART) | gradeOf(kindOf(best), distanceOf(best) >> 1, occurrencesOf(a) + occurrencesOf(b));
}
