import { createRequire } from "node:module";
import { lazy } from "@parms/common";
import { stem as porter2 } from "porter2";

// Each library loads at its first word, since most commands need one of them at most.
const require = createRequire(import.meta.url);

export type Stemmer = (word: string) => string;

interface StemmerObject {
  stem: Stemmer;
}

export function snowball(algorithm: string): Stemmer {
  const stemmer = lazy((): StemmerObject => require("snowball-stemmers").newStemmer(algorithm));
  return (word) => stemmer().stem(word);
}

const naturalPorter = lazy((): StemmerObject => require("natural/lib/natural/stemmers/porter_stemmer.js"));
const pluralize = lazy((): { singular: Stemmer } => require("pluralize"));

/** The thesis's three. Pling only undoes plurals. */
export const ENGLISH_STEMMERS = {
  // The same stems as snowball-stemmers gives, from a library that loads and runs many times faster.
  snowball: porter2,
  porter: (word) => naturalPorter().stem(word),
  pling: (word) => pluralize().singular(word),
} satisfies Record<string, Stemmer>;

export type StemmerName = keyof typeof ENGLISH_STEMMERS;
