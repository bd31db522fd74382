import { Analyser, detectLanguage, foldArabic, foldLatin, type Word } from "@parms/nlp";
import { idOf, stringTable } from "@parms/ranking";
import { allEditions, defaultEdition, type Edition, translationsIn } from "../data/editions.ts";
import { perEngineAndKey, type Resources } from "../data/resources.ts";

/** The languages of each script but the Latin, the most widely read first. */
const SCRIPTS: [script: string, letters: RegExp, languages: string[]][] = [
  ["arabic", /[\u0600-\u06ff\u0750-\u077f\ufb50-\ufefc]/, ["ar", "ur", "fa", "ps", "sd", "ku", "ug"]],
  ["cyrillic", /[\u0400-\u052f]/, ["ru", "uz", "tg", "tt", "bg"]],
  ["han", /[\u3040-\u30ff\u3400-\u9fff]/, ["zh", "ja"]],
  ["hangul", /[\uac00-\ud7af]/, ["ko"]],
  ["thaana", /[\u0780-\u07bf]/, ["dv"]],
  ["devanagari", /[\u0900-\u097f]/, ["hi"]],
  ["bengali", /[\u0980-\u09ff]/, ["bn"]],
  ["tamil", /[\u0b80-\u0bff]/, ["ta"]],
  ["malayalam", /[\u0d00-\u0d7f]/, ["ml"]],
  ["thai", /[\u0e00-\u0e7f]/, ["th"]],
  ["ethiopic", /[\u1200-\u137f]/, ["am"]],
];
const WIDELY_READ = ["en", "id", "tr", "fr", "de", "es", "ms", ...SCRIPTS.flatMap(([, , languages]) => languages)];

export function scriptOf(word: string): string {
  return (/[\u0400-\uffff]/.test(word) && SCRIPTS.find(([, letters]) => letters.test(word))?.[0]) || "latin";
}

function scriptOfEdition({ language }: Edition): string {
  return SCRIPTS.find(([, , languages]) => languages.includes(language))?.[0] ?? "latin";
}

/** Dhivehi keeps its Arabic loanwords in Arabic letters. */
export function isWrittenIn(edition: Edition, script: string): boolean {
  return scriptOfEdition(edition) === script || (edition.language === "dv" && script === "arabic");
}

/** The usual translation of each language that is written in a script. */
const usualEditions = perEngineAndKey((resources, script: string): Edition[] => {
  const written = allEditions(resources).filter((edition) => scriptOfEdition(edition) === script);
  const languages = written.map(({ language }) => language);
  const ordered = new Set([...WIDELY_READ.filter((language) => languages.includes(language)), ...languages]);
  return [...ordered].flatMap((language) => defaultEdition(resources, language) ?? []);
});

/** Keeps the text's length, so that offsets hold. */
export const withoutApostrophes = (text: string): string => text.replace(/['`‘’ʼ]/g, " ");

/** One rough folding for all languages. */
const roughly = (word: string): string =>
  foldLatin(scriptOf(word) === "arabic" ? foldArabic(word) : word).replaceAll("ı", "i");

/** The bit for the other translations in the default language. Each usual edition has the bit of its place. */
const OTHER_ENGLISH = 1 << 31;

/** For each word of a script, a bit for each usual edition that has it, so that only those need be opened. */
const directory = perEngineAndKey((resources, script: string) => {
  const bits = new Map(script === "latin" ? translationsIn(resources, "en").map(({ id }) => [id, OTHER_ENGLISH]) : []);
  for (const [place, { id }] of usualEditions(resources, script).entries()) bits.set(id, 1 << place);
  return resources.cache.get({ name: `search-words-${script}`, datasets: [...bits.keys()] }, () => {
    const holders = new Map<string, number>();
    const analyser = new Analyser({ fold: roughly });
    for (const [id, bit] of bits) {
      const words = new Set<Word>();
      for (const verse of resources.readVerses(id)) analyser.scan(withoutApostrophes(verse), (word) => words.add(word));
      for (const { folded } of words) holders.set(folded, (holders.get(folded) ?? 0) | bit);
    }
    return { words: stringTable([...holders.keys()]), holders: Int32Array.from(holders.values()) };
  });
});

function holdersOf(resources: Resources, typed: readonly string[]): number[] {
  const { words, holders } = directory(resources, scriptOf(typed[0]));
  const parts = typed.flatMap((word) => word.split(/[-'`‘’\u200c]/)).filter((part) => part !== "");
  return parts.map((part) => holders[idOf(words, roughly(part))] ?? 0);
}

/** Whether these are English words, which the usual English translation does not use. */
export function areOtherEnglish(resources: Resources, typed: readonly string[]): boolean {
  if (scriptOf(typed[0]) !== "latin" || !typed.some((word) => /\p{L}{2}/u.test(word))) return false;
  const masks = holdersOf(resources, typed);
  return masks.every((mask) => mask & OTHER_ENGLISH) && masks.some((mask) => !(mask & 1));
}

/** The usual editions that hold the most of these words, which are in one script, the likeliest first. */
export function editionsHolding(resources: Resources, typed: readonly string[]): Edition[] {
  let editions = usualEditions(resources, scriptOf(typed[0]));
  if (editions.length > 2) {
    const masks = holdersOf(resources, typed);
    if (masks.every((mask) => mask === 0)) return [];
    const counts = editions.map((_, place) => masks.filter((mask) => mask & (1 << place)).length);
    const most = Math.max(...counts, masks.length / 2);
    editions = editions.filter((_, place) => counts[place] === most);
  }
  if (editions.length < 2) return editions;
  const detected = detectLanguage(typed.join(" "));
  return editions.toSorted((a, b) => Number(b.language === detected) - Number(a.language === detected));
}
