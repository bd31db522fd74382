import { citedVerses } from "@parms/corpus";

interface Rewrite {
  text: string;
  note: string;
}

const FIELD_IN_WORDS =
  /(?<=^|\s)(?:(?:in|from|في|من)\s+)?(?:ال)?(surah?|chapter|juz|para|page|سورة|جزء|صفحة)['’]?\s+(\p{Nd}+(?:-\p{Nd}+)?)(?=\s|$)/giu;
const SURA_BY_NAME = /(?<=\S\s+)(?:(?:in|from|في|من)\s+)?(?:sura[ht]?|سور[ةه])\s+(?=\p{L})/iu;
/** A verse as recitation files, web addresses and some countries write it: 002255, quran.com/2/255, 2,255. */
const OTHER_REFERENCE = /^\s*(?:(\d{3})(\d{3})|(?:\S+\.\w+\/)?(\d{1,3})[-,/:](\d{1,3}))\s*$/;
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
    { text: text.replace(SURA_BY_NAME, "sura:"), note: "The name was read as a sura to search in." },
    { text: text.replace(/(?<=[a-z]{2})-(?=[a-z]{2})/gi, ""), note: "The hyphen was left out." },
  ];
  if (/\p{Nd}/u.test(text))
    rewrites.push(
      { text: text.replace(OTHER_REFERENCE, "$1$3:$2$4"), note: "The numbers were read as a sura and a verse." },
      { text: text.replace(FIELD_IN_WORDS, "$1:$2"), note: "The number was read as a place." },
      { text: withoutCitations(text), note: "Verse numbers and references were left out." },
    );
  return rewrites.filter((rewrite) => rewrite.text !== text);
}
