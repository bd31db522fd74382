import { foldArabic } from "@parms/nlp";
import { nameKind } from "./names.ts";

/** What is known of a word's form and place, each a bit. */
export const TRAITS = [
  "verseEnd",
  "strongPause",
  "weakPause",
  "and",
  "then",
  "definite",
  "indefinite",
  "nominative",
  "accusative",
  "genitive",
  "preposition",
  "imperfect",
  "pluralVerb",
  "pronoun",
  "soundPlural",
  "feminine",
  "name",
  "person",
  "noun",
] as const;

export const traitBit = (trait: (typeof TRAITS)[number]): number => 1 << TRAITS.indexOf(trait);

/** Each is tried on a word with its vowels, or on the marks that follow it. The vowels may be missing. */
const SIGNS: [(typeof TRAITS)[number], RegExp][] = [
  ["and", /^و/],
  ["then", /^ف(?![ِيُ])/],
  ["definite", /^(?:[وف]َ?)?(?:(?:[بك][َِ]?)?ال|لِ?ل)/],
  ["indefinite", /[ًٌٍ]/],
  ["nominative", /[ٌُ]ّ?$/],
  ["accusative", /(?:َّ?|ًّ?[اى]?)$/],
  ["genitive", /[ٍِ]ّ?$/],
  ["preposition", /^(?:[وف]َ)?[بل]ِ/],
  ["imperfect", /^(?:[وف]َ?)?(?:[لس][َِ])?[يت](?!َ?وم|ا)/],
  ["pluralVerb", /وا$/],
  ["pronoun", /(?:[هك][ُِ]?م|ه[ُِ]|ها|نا)[َُِ]?$/],
  ["soundPlural", /[وي]نَ?$/],
  ["feminine", /ة|ات[ٌٍُِ]?$/],
];

/** The traits that show in a word and in whatever stands between it and the next. */
export function traitsOf(word: string, after: string): number {
  let traits = 0;
  for (const [trait, sign] of SIGNS) if (sign.test(word)) traits |= traitBit(trait);
  const kind = nameKind(foldArabic(word));
  if (kind) traits |= traitBit("name") | traitBit(kind);
  if (/[.؟?!۝\n]/.test(after)) traits |= traitBit("verseEnd");
  else if (/[ۗۚۘ؛;]/.test(after)) traits |= traitBit("strongPause");
  else if (/[ۖۛ،,:]/.test(after)) traits |= traitBit("weakPause");
  return traits;
}
