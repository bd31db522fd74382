import { detectLanguage, foldArabic, foldLatin } from "@parms/nlp";
import { idOf, stringTable } from "@parms/ranking";
import { allEditions, defaultEdition, type Edition } from "../data/editions.ts";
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

export function scriptOfEdition({ language }: Edition): string {
  return SCRIPTS.find(([, , languages]) => languages.includes(language))?.[0] ?? "latin";
}

/** The usual translation of each language that is written in a script. */
const usualEditions = perEngineAndKey((resources, script: string): Edition[] => {
  const written = allEditions(resources).filter((edition) => scriptOfEdition(edition) === script);
  const languages = written.map(({ language }) => language);
  const ordered = new Set([...WIDELY_READ.filter((language) => languages.includes(language)), ...languages]);
  return [...ordered].flatMap((language) => defaultEdition(resources, language) ?? []);
});

/** Words under one rough folding for all languages. */
function roughWords(text: string): string[] {
  return text.match(/[\p{L}\p{M}]+/gu) ?? [];
}
const roughly = (word: string): string =>
  foldLatin(scriptOf(word) === "arabic" ? foldArabic(word) : word).replaceAll("ı", "i");

/** For each word, a bit for each of a script's usual editions that has it, so that only those need be opened. */
const directory = perEngineAndKey((resources, script: string) => {
  const datasets = usualEditions(resources, script).map(({ id }) => id);
  return resources.cache.get({ name: `search-words-${script}`, datasets }, () => {
    const holders = new Map<string, number>();
    datasets.forEach((id, place) => {
      for (const written of new Set(roughWords(resources.readVerses(id).join(" ")))) {
        const word = roughly(written);
        holders.set(word, (holders.get(word) ?? 0) | (1 << place));
      }
    });
    return { words: stringTable([...holders.keys()]), holders: Int32Array.from(holders.values()) };
  });
});

/** The usual editions that hold the most of these words, which are in one script, the likeliest first. */
export function editionsHolding(resources: Resources, typed: readonly string[]): Edition[] {
  const script = scriptOf(typed[0]);
  let editions = usualEditions(resources, script);
  if (editions.length > 2) {
    const { words, holders } = directory(resources, script);
    const masks = roughWords(typed.join(" ")).map((word) => holders[idOf(words, roughly(word))] ?? 0);
    if (!masks.some((mask) => mask !== 0)) return [];
    const counts = editions.map((_, place) => masks.filter((mask) => mask & (1 << place)).length);
    const most = Math.max(...counts, masks.length / 2);
    editions = editions.filter((_, place) => counts[place] === most);
  }
  if (editions.length < 2) return editions;
  const detected = detectLanguage(typed.join(" "));
  return editions.toSorted((a, b) => Number(b.language === detected) - Number(a.language === detected));
}
