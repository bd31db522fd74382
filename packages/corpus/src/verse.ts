import { lazy, ParmsError } from "@parms/common";
import { JuzList, PageList, SurahList } from "quran-meta/hafs";

export const VERSE_COUNT = 6236;
export const SURA_COUNT = 114;

/** A verse's position in the mushaf, from 0 (1:1) to 6235 (114:6), in the Hafs numbering. */
export type VerseId = number;

export interface VersePlace {
  sura: number;
  aya: number;
  juz: number;
  page: number;
}

export function firstVerseOf(sura: number): VerseId {
  return SurahList[sura][0] - 1;
}

export function verseCountOf(sura: number): number {
  return SurahList[sura][1];
}

/** For each verse, the number of the part that holds it, given the parts' first verses counted from 1. */
function partNumbers(starts: readonly number[]): Uint16Array {
  const numbers = new Uint16Array(VERSE_COUNT);
  for (let part = 1; part < starts.length - 1; part++) numbers.fill(part, starts[part] - 1, starts[part + 1] - 1);
  return numbers;
}

const suras = partNumbers(SurahList.map(([first]) => first));
const juzs = lazy(() => partNumbers(JuzList));
const pages = lazy(() => partNumbers(PageList));

export function suraOf(verse: VerseId): number {
  return suras[verse];
}

export function placeOf(verse: VerseId): VersePlace {
  const sura = suras[verse];
  return { sura, aya: verse - firstVerseOf(sura) + 1, juz: juzs()[verse], page: pages()[verse] };
}

/** The reference of a verse, such as `2:255`. */
export function refOf(verse: VerseId): string {
  return `${suras[verse]}:${verse - firstVerseOf(suras[verse]) + 1}`;
}

export function verseId(sura: number, aya: number): VerseId {
  if (!Number.isInteger(sura) || sura < 1 || sura > SURA_COUNT) {
    throw new ParmsError("not-found", `There is no sura ${sura}: the Quran has ${SURA_COUNT}.`);
  }
  if (!Number.isInteger(aya) || aya < 1 || aya > verseCountOf(sura)) {
    throw new ParmsError(
      "not-found",
      `There is no verse ${sura}:${aya}: sura ${sura} has ${verseCountOf(sura)} verses.`,
    );
  }
  return firstVerseOf(sura) + aya - 1;
}
