import { placeOf, refOf } from "@parms/corpus";
import type { DataStore } from "@parms/datasets";
import { findDuplicates } from "./duplicates.ts";
import { findCutShort, REACH, type Reference, referenceOf } from "./fit.ts";
import { findMisplaced } from "./misplaced.ts";
import { correctedVerses } from "./shelf.ts";

/** An edition with this many repeats renders passages, not single verses. */
const HABIT = 10;

/** Translators put the same remark on the separate letters that open many suras. */
const opensSura = (verse: number): boolean => placeOf(verse).aya <= 2;

export function openReference(store: DataStore): Reference {
  return referenceOf(correctedVerses(store, "quran.simple"), correctedVerses(store, "en.sahih"));
}

/** What looks wrong with an edition, one line each, such as `26:50-26:74 belongs at -1`. */
export function audit(verses: readonly string[], reference: Reference, { isCommentary = false } = {}): string[] {
  const repeats = (verse: number): boolean => verses[verse] !== "" && verses[verse] === verses[verse - 1];
  const rendersPassages = verses.filter((_, verse) => repeats(verse)).length >= HABIT;
  const sharesPassage = ([earlier, later]: [number, number]): boolean =>
    later - earlier <= REACH || repeats(later) || repeats(later + 1);
  const duplicates = findDuplicates(verses, reference).filter(
    (pair) => !pair.every(opensSura) && !(rendersPassages && sharesPassage(pair)),
  );
  return [
    ...findMisplaced(verses, reference).map(({ first, last, offset }) => {
      return `${refOf(first)}${last > first ? `-${refOf(last)}` : ""} belongs at ${offset > 0 ? "+" : ""}${offset}`;
    }),
    ...duplicates.map(([earlier, later]) => `${refOf(later)} repeats ${refOf(earlier)}`),
    // A commentary's length says little about its verse's.
    ...(isCommentary ? [] : findCutShort(verses, reference)).map((verse) => `${refOf(verse)} is cut short`),
  ];
}
