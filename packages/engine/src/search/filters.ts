import { ParmsError, quoted } from "@parms/common";
import { findReference, findSura, placeOf, SURA_COUNT, suraInfo, suraOf } from "@parms/corpus";
import { allEditions, type Edition, editionById, editionsByTranslator, translationsIn } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import { versesWhere } from "./match/boolean.ts";
import type { Matcher } from "./match/matcher.ts";

const PARTS = { sura: SURA_COUNT, juz: 30, page: 604 };
const NUMBERS = /^([0-9٠-٩۰-۹]+)(?:[-–]([0-9٠-٩۰-۹]+))?$/;

/** The zeros of all three sets of digits stand at a multiple of 16. */
const numberOf = (digits: string): number => Number(digits.replace(/./g, (digit) => `${digit.charCodeAt(0) % 16}`));

function revelationOf(value: string): "meccan" | "medinan" | undefined {
  if (/^(?:m[ae](?:cc|kk)|م[كک])/i.test(value)) return "meccan";
  return /^(?:m[ae]d[ai]n|مد[نيی])/i.test(value) ? "medinan" : undefined;
}

function surasRevealed(value: string): number[] {
  const place = revelationOf(value);
  if (!place) throw new ParmsError("invalid-input", `A sura is meccan or medinan, not ${quoted(value)}.`);
  return range(1, SURA_COUNT).filter((sura) => suraInfo(sura).revelation === place);
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, step) => first + step);

/** The suras, juzs or pages in a list such as `2,5-7`. */
function partsIn(field: keyof typeof PARTS, value: string): number[] {
  return value.split(/[,،]/).flatMap((item) => {
    const [, from, to = from] = NUMBERS.exec(item.trim()) ?? [];
    const [first, last] = from ? [numberOf(from), numberOf(to)].sort((a, b) => a - b) : [];
    if (first >= 1 && last <= PARTS[field]) return range(first, last);
    if (item.trim() === "") return [];
    const named = field === "sura" && !from && (findSura(item) ?? (revelationOf(item) && surasRevealed(item)));
    if (named) return named;
    throw new ParmsError("not-found", `There is no ${field} ${quoted(item)}: they run from 1 to ${PARTS[field]}.`);
  });
}

/** The verses that a filter lets through. Fails for a value that names nothing. */
export function filterOf(field: keyof typeof PARTS | "verse" | "revelation", value: string): Matcher {
  if (field === "verse") {
    const verses = new Set(findReference(value)?.verses);
    if (verses.size === 0) throw new ParmsError("invalid-input", `${quoted(value)} is not a reference.`);
    return versesWhere((verse) => verses.has(verse));
  }
  const wanted: boolean[] = [];
  for (const part of field === "revelation" ? surasRevealed(value) : partsIn(field, value)) wanted[part] = true;
  return versesWhere(
    field === "juz" || field === "page" ? (verse) => wanted[placeOf(verse)[field]] : (verse) => wanted[suraOf(verse)],
  );
}

/** The editions that `edition:` names: ids, a language's code for all its translations, or `all`. */
export function editionsNamed(resources: Resources, value: string): Edition[] {
  return value.split(",").flatMap((name) => {
    if (name.toLowerCase() === "all") return allEditions(resources).filter(({ contested }) => !contested);
    const ofLanguage = translationsIn(resources, name.toLowerCase());
    const byTranslator = editionsByTranslator(resources, name);
    return [ofLanguage, byTranslator].find(({ length }) => length > 0) ?? editionById(resources, name);
  });
}
