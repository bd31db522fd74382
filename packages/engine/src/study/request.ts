import { ParmsError, quoted } from "@parms/common";
import { findReference, SURA_COUNT, VERSE_COUNT, type VerseId } from "@parms/corpus";
import { checkTop } from "../ask/limits.ts";
import { DEFAULT_EDITION, type Edition, editionById } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import type { PageOptions } from "./types.ts";

export function versesNamed(refs: string): VerseId[] {
  const reference = findReference(refs);
  if (reference) return reference.verses;
  // As a question, "Yusuf, Maryam" is a subject. Here it can only be a list.
  const listed = refs.split(/[,،;]/, SURA_COUNT + 1).map(findReference);
  if (listed.length <= SURA_COUNT && listed.every((each) => each !== undefined))
    return [...new Set(listed.flatMap(({ verses }) => verses))];
  const examples = '2:255, 2:1-5, "Al-Baqarah 255" or "Ayat al-Kursi"';
  throw new ParmsError("invalid-input", `${quoted(refs)} is not a reference such as ${examples}.`);
}

export function verseNamed(ref: string): VerseId {
  const verses = versesNamed(ref);
  if (verses.length === 1) return verses[0];
  throw new ParmsError("invalid-input", `${quoted(ref)} names ${verses.length} verses; this takes one.`);
}

export function checkCount(count: number, what: string): number {
  if (Number.isInteger(count) && count >= 0) return count;
  throw new ParmsError("invalid-input", `The ${what} must be a whole number from 0, not ${count}.`);
}

export interface Page {
  offset: number;
  /** One past the page's last item. */
  end: number;
  edition: Edition;
}

export function readPage(resources: Resources, options: PageOptions, defaultTop: number): Page {
  const offset = checkCount(options.offset ?? 0, "offset");
  const end = offset + checkTop(options.top ?? defaultTop, VERSE_COUNT);
  return { offset, end, edition: editionById(resources, options.edition ?? DEFAULT_EDITION) };
}
