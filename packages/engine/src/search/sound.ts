import { VERSE_COUNT } from "@parms/corpus";
import { findSound, soundIndex } from "@parms/nlp";
import { versesOf } from "../data/editions.ts";
import { perEngine, type Resources } from "../data/resources.ts";
import { MUSHAF } from "../data/verse.ts";
import { KIND } from "./match/grade.ts";
import type { Matcher } from "./match/matcher.ts";
import { stretchesOf } from "./match/stretches.ts";
import { indexText } from "./text/text-index.ts";
import { MUSHAF_WORD } from "./to-mushaf.ts";

/** The most that the best match may cost, by the number of letters. A plain mistake costs ten. */
const TOLERANCE = {
  /** The user asked for a sound. */
  asked: (letters: number) => 4 + 1.6 * letters,
  /** Words that nothing else explains. */
  guessed: (letters: number) => (letters < 4 ? -1 : Math.min(1.25 * letters - 3, 0.85 * letters)),
  /** Words that may as well be a slip, or belong to another language. */
  certain: (letters: number) => (letters < 6 ? -1 : 0.7 * letters - 2),
};

export type Tolerance = keyof typeof TOLERANCE;

const recitation = perEngine((resources) =>
  resources.cache.get({ name: "search-sound", datasets: [MUSHAF] }, () => {
    const mushaf = versesOf(resources, MUSHAF);
    const anyWord = { folded: "" };
    const { verses, verseStarts, starts, ends } = indexText((verse, add) => {
      for (const { 0: word, index } of mushaf[verse].matchAll(MUSHAF_WORD)) add(anyWord, index, index + word.length);
    }).index;
    const words = Array.from({ length: VERSE_COUNT }, (_, verse) => mushaf[verse].match(MUSHAF_WORD) ?? []);
    return { index: { verses, verseStarts, starts, ends }, sounds: soundIndex(words) };
  }),
);

/** The verses that sound like Arabic written in Latin letters. */
export function soundsLike(resources: Resources, latin: string, tolerance: Tolerance): Matcher {
  const { index, sounds } = recitation(resources);
  return stretchesOf({ index, side: "arabic" }, findSound(sounds, latin, TOLERANCE[tolerance]), KIND.sound);
}
