import { citedVerses } from "@parms/corpus";

interface Rewrite {
  text: string;
  note: string;
}

const FIELD_IN_WORDS =
  /(?<=^|\s)(?:(?:in|from|في|من)\s+)?(?:ال)?(surah?|chapter|juz|para|page|سورة|جزء|صفحة)['’]?\s+(\p{Nd}+(?:-\p{Nd}+)?)(?=\s|$)/giu;
const ARABIC_LETTER = /[ء-ي]/;
/** A number that is no filter's value. */
const LONE_NUMBER = /(?<=^|[\s([{﴿۝])\d+(?=$|[\s)\]}﴾.])/g;

/** A number in Arabic digits is no word, so `الجزء ٣٠` would find the word alone. */
export const isPlaceInWords = (text: string): boolean =>
  /\p{Nd}/u.test(text) && !text.replace(FIELD_IN_WORDS, "").trim();

function withoutCitations(text: string): string {
  const rest = citedVerses(text).reduceRight((all, { start, end }) => `${all.slice(0, start)} ${all.slice(end)}`, text);
  return ARABIC_LETTER.test(rest) ? rest.replace(LONE_NUMBER, " ") : rest;
}

/** Other ways to take a query that found nothing as it was typed: syntax put in words, or a paste with its numbers. */
export function rewritesOf(text: string): Rewrite[] {
  const rewrites = [
    { text: text.replace(/^\s*(\S+) (?:or|أو|او) (\S+)\s*$/, "$1 OR $2"), note: "Either word was looked for." },
  ];
  if (/\p{Nd}/u.test(text))
    rewrites.push(
      { text: text.replace(FIELD_IN_WORDS, "$1:$2"), note: "The number was read as a place." },
      { text: withoutCitations(text), note: "Verse numbers and references were left out." },
    );
  return rewrites.filter((rewrite) => rewrite.text !== text);
}
