import { lazy } from "@parms/common";
import { SURA_COUNT, suraInfo } from "@parms/corpus";
import { foldArabic, foldLatin, spellingKey } from "@parms/nlp";
import type { Edition } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import { lettersOf } from "./arabic/spelling.ts";
import { scriptOf } from "./languages.ts";
import { KIND } from "./match/grade.ts";
import { Phrase } from "./match/phrase.ts";
import { textsFor } from "./plan.ts";
import { spellingOf } from "./suggestions.ts";
import type { SearchedText } from "./text/searched-text.ts";
import { frequencyOf, termsStarting } from "./text/terms.ts";
import { WordSet } from "./text/word-set.ts";
import type { Completion } from "./types.ts";

const MOST_SURAS_BESIDE_WORDS = 3;
const ARTICLE = /^(?:a[a-z]{1,2}[- ]|ال)/i;

function nameKey(name: string): string {
  const letters = name.replace(/[^\p{L}\p{M}]/gu, "");
  return scriptOf(name) === "arabic" ? foldArabic(letters) : spellingKey(foldLatin(letters));
}

/** Each sura under its Latin and its Arabic name, with and without the article. */
const suraNames = lazy(() =>
  Array.from({ length: SURA_COUNT }, (_, before) => suraInfo(before + 1)).flatMap((sura) =>
    [sura.name, lettersOf(sura.arabicName)].map((label) => ({
      sura,
      label,
      keys: [label, label.replace(ARTICLE, "")].map(nameKey),
    })),
  ),
);

function surasStarting(typed: string, write: (name: string) => string): Completion[] {
  const [whole, bare] = [typed, typed.replace(ARTICLE, "")].map(nameKey);
  if (whole === "") return [];
  return suraNames()
    .filter(({ keys }) => keys[0].startsWith(whole) || (bare !== "" && keys[1].startsWith(bare)))
    .map(({ sura, label }) => ({ text: write(label), label, kind: "sura", verses: sura.verses }));
}

/** The commonest terms that start with a word. */
function termsFor(text: SearchedText, typed: string, top: number): number[] {
  const folded = text.fold(typed);
  const [first, end] = folded ? termsStarting(text.index, folded) : [0, 0];
  const best: number[] = [];
  for (let term = first; term < end; term++) {
    const frequency = frequencyOf(text.index, term);
    let place = best.length;
    while (place > 0 && frequencyOf(text.index, best[place - 1]) < frequency) place--;
    if (place < top) best.splice(place, 0, term);
    if (best.length > top) best.pop();
  }
  return best;
}

/** Completes the last word of a query, a sura's name after `sura:`, or the whole query as a sura's name. */
export function complete(resources: Resources, prefix: string, edition: Edition, top: number): Completion[] {
  const field = /(?<=^|[\s(])sura:"?([^":]*)$/i.exec(prefix);
  const before = prefix.slice(0, field?.index);
  const inField =
    field && surasStarting(field[1], (name) => `${before}sura:${name.includes(" ") ? `"${name}"` : name}`);
  if (inField?.length) return inField.slice(0, top);

  const start =
    prefix.length -
    [...prefix]
      .reverse()
      .join("")
      .search(/[^\p{L}\p{M}'’]|$/u);
  const typed = prefix.slice(start);
  const suras = surasStarting(prefix.trim(), (name) => name).slice(0, MOST_SURAS_BESIDE_WORDS);
  const texts = typed && prefix[start - 1] !== ":" ? textsFor({ resources, edition }, scriptOf(typed)) : [];
  const words = texts.flatMap((text) =>
    termsFor(text, typed, top).map((term): Completion => {
      const set = new WordSet(text.index);
      set.addTerm(term, KIND.exact);
      const label = spellingOf({ resources }, text, term);
      return {
        text: prefix.slice(0, start) + label,
        label,
        kind: "word",
        verses: new Phrase(text, [set]).all().verses.length,
      };
    }),
  );
  const kept = words.sort((a, b) => b.verses - a.verses).slice(0, Math.max(Math.ceil(top / 2), top - suras.length));
  return [...kept, ...suras].slice(0, top);
}
