import { memoise } from "@parms/common";
import { foldArabic, stemArabic } from "@parms/nlp";
import { type Lists, packLists, type StringTable, stringTable, Vocabulary } from "@parms/ranking";
import { QAC } from "../../data/morphology.ts";
import type { Resources } from "../../data/resources.ts";
import { MUSHAF } from "../../data/verse.ts";
import { groupWords, INDEX_VERSION, indexText, type TextIndex, type WordGroups } from "../text/text-index.ts";
import { COMMON_SPELLING } from "../to-mushaf.ts";
import { type Host, hostsOf } from "./affixes.ts";
import { type Form, formScanner } from "./forms.ts";
import { keyOf, spellingsOf, vowelsOf } from "./spelling.ts";

/** An entry is a word's number above these flags, which say how the word differs from the spelling that leads to it. */
export const ENTRY_BITS = 3;
export const PREFIXED = 1;
export const SUFFIXED = 2;
export const MUSHAF_SPELLING = 4;

export interface Grammar {
  lemmas: WordGroups;
  roots: WordGroups;
  tags: WordGroups;
  /** The lemmas, grouped by the keys of their spellings. */
  lemmaKeys: WordGroups;
}

export interface QuranIndex {
  index: TextIndex;
  /** Every way to write a word, with its particles or without, and the entries that each leads to. */
  spellings: StringTable;
  entries: Lists;
  /** The spellings, grouped by key. */
  keys: WordGroups;
  /** For each word: its common spelling, and its consonants with their vowels. */
  commonSpellings: Uint32Array;
  vowels: StringTable;
  stems: WordGroups;
  grammar?: Grammar;
}

export const lightStem = (letters: string): string => stemArabic(foldArabic(letters));

const firmLetters = (letters: string): string => letters.replace(/[^بت-غف-ه]|ة/g, "");

/** Whether the analysis allows that only particles were taken off: the ك of مالك and of كبر belongs to the word. */
function keepsItsStem({ common, stems }: Form, whole: string, { letters, prefixed, offset }: Host): boolean {
  if (stems.length !== 1) return true;
  const lemma = keyOf(spellingsOf(stems[0].lemma)[0]);
  // A last letter that was restored must be the noun's own: أباه is not أبى with a pronoun.
  const last = letters[letters.length - 1];
  if (
    "ىة".includes(last) &&
    !common.endsWith(last) &&
    stems[0].pos !== "V" &&
    !(last === "ة" ? /[ةت]/ : /ى/).test(stems[0].lemma)
  )
    return false;
  const startsWithLemma = (text: string): boolean => keyOf(text).startsWith(lemma.slice(0, 2));
  if (prefixed && offset > 0 && startsWithLemma(common.slice(offset - 1)) && !startsWithLemma(letters)) return false;
  const core = new Set(firmLetters(stems[0].root || lemma));
  return [...core].every((letter) => letters.includes(letter) || !whole.includes(letter));
}

function indexSpellings(
  forms: readonly Form[],
): Pick<QuranIndex, "spellings" | "entries" | "keys" | "commonSpellings"> {
  const spellings = new Vocabulary();
  const entries: number[][] = [];
  // Two letters are taken for a word only if they also stand alone, with the same first vowel.
  const start = (vowels: string, letters: string): string => vowels.substr(vowels.indexOf(letters[0]), 2);
  const shortWords = new Set(
    forms.flatMap(({ common, mushaf }) => (common.length === 2 ? common + start(vowelsOf(mushaf), common) : [])),
  );
  const isWord = ({ mushaf }: Form, { letters, wasDefinite, prefixed }: Host): boolean =>
    letters.length > 2 ||
    wasDefinite ||
    shortWords.has(letters + start(vowelsOf(mushaf).slice(prefixed && /^[^وأ]/.test(mushaf) ? 2 : 0), letters));
  const spellingsOfMushaf = memoise(spellingsOf);
  forms.forEach((form, word) => {
    for (const letters of new Set([form.common, ...spellingsOfMushaf(form.mushaf)])) {
      for (const host of hostsOf(letters, form.mushaf)) {
        const affixes = (host.prefixed ? PREFIXED : 0) | (host.suffixed ? SUFFIXED : 0);
        if (affixes !== 0 && !(form.stems.length > 0 ? keepsItsStem(form, letters, host) : isWord(form, host)))
          continue;
        const spelling = spellings.add(host.letters);
        entries[spelling] ??= [];
        entries[spelling].push((word << ENTRY_BITS) | affixes | (letters === form.common ? 0 : MUSHAF_SPELLING));
      }
    }
  });
  return {
    spellings: spellings.toTable(),
    entries: packLists(entries),
    keys: groupWords(spellings.terms.map((letters) => [keyOf(letters)])),
    commonSpellings: Uint32Array.from(forms, ({ common }) => spellings.idOf(common)),
  };
}

function indexGrammar(forms: readonly Form[]): Grammar {
  const [lemmas, roots, tags] = (["lemma", "root", "pos"] as const).map((column) =>
    forms.map(({ stems }) => stems.map((stem) => stem[column])),
  );
  // As the common spelling has it: صَلَوٰة is صلاة.
  const keysOf = (lemma: string): string[] => [
    ...new Set([lemma, lemma.replace(/[وى]\u0670(?=.)/, "ا").replace("ءَا", "آ")].flatMap(spellingsOf).map(keyOf)),
  ];
  return {
    lemmas: groupWords(lemmas),
    roots: groupWords(roots),
    tags: groupWords(tags),
    lemmaKeys: groupWords([...new Set(lemmas.flat())].filter((lemma) => lemma !== "").map(keysOf)),
  };
}

/** The Quran's words in both spellings, with their analyses if that pack is installed. */
export function openQuranIndex(resources: Resources): QuranIndex {
  const analysed = QAC.every((id) => resources.store.has(id));
  const datasets = [MUSHAF, COMMON_SPELLING, ...(analysed ? QAC : [])];
  return resources.cache.get({ name: "search-quran", datasets, settings: INDEX_VERSION }, () => {
    const { index, vocabulary: forms } = indexText(formScanner(resources, analysed));
    return {
      index,
      ...indexSpellings(forms),
      vowels: stringTable(forms.map(({ mushaf }) => vowelsOf(mushaf))),
      stems: groupWords(forms.map(({ common }) => [lightStem(common)])),
      grammar: analysed ? indexGrammar(forms) : undefined,
    };
  });
}
