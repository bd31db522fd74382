import type { VerseId } from "@parms/corpus";
import { versesOf } from "../../data/editions.ts";
import { type StemRow, stemsOf } from "../../data/morphology.ts";
import type { Resources } from "../../data/resources.ts";
import { MUSHAF } from "../../data/verse.ts";
import type { AddWord } from "../text/text-index.ts";
import { COMMON_SPELLING, forEachWordPair } from "../to-mushaf.ts";
import { keyOf } from "./spelling.ts";

/** A word of the Quran as it is spelt both ways and analysed. Its occurrences share one object. */
export interface Form {
  folded: string;
  common: string;
  mushaf: string;
  /** None without the morphology pack, and two in a joined word such as مما. */
  stems: Pick<StemRow, "root" | "lemma" | "pos">[];
}

const PAUSE_SIGNS = /[\u06d6-\u06db]/g;

/** Cuts a word of the mushaf into the words that the common spelling has for it. */
function piecesOf(mushafWord: string, words: readonly string[]): string[] {
  let rest = mushafWord;
  return words.map((word, at) => {
    const letters = at + 1 < words.length ? word.replaceAll("ا", "").length : Number.POSITIVE_INFINITY;
    const piece = (rest.match(/\P{M}\p{M}*(?:ا\p{M}*)?/gu) ?? []).slice(0, letters).join("");
    rest = rest.slice(piece.length);
    return piece;
  });
}

/** Finds a verse's words as the common spelling parts them, each with its place in the mushaf's text. */
export function formScanner(resources: Resources, analysed: boolean): (verse: VerseId, add: AddWord<Form>) => void {
  const forms = new Map<string, Form>();
  const formOf = (common: string, mushaf: string, stems: Form["stems"]): Form => {
    const key = stems.reduce((all, { root, lemma, pos }) => `${all} ${root} ${lemma} ${pos}`, `${common} ${mushaf}`);
    const form = forms.get(key) ?? { folded: keyOf(common), common, mushaf, stems };
    forms.set(key, form);
    return form;
  };
  return (verse, add) => {
    const [common, mushaf] = [COMMON_SPELLING, MUSHAF].map((id) => versesOf(resources, id)[verse]);
    const rows = analysed ? stemsOf(resources, verse) : [];
    forEachWordPair(common, mushaf, (commonWord, { start, end }) => {
      const words = common.slice(commonWord.start, commonWord.end).split(/\s/);
      const written = mushaf.slice(start, end).replace(PAUSE_SIGNS, "");
      const pieces = words.length > 1 ? piecesOf(written, words) : [written];
      const stems = rows.filter((row) => row.start < end && start < row.end);
      // The vocative is a prefix to the analysts, so the stems belong to the last words.
      const extra = Math.max(0, stems.length - words.length);
      words.forEach((word, at) => {
        const own = stems.length - words.length + at;
        add(formOf(word, pieces[at], own < 0 ? [] : stems.slice(at === 0 ? own - extra : own, own + 1)), start, end);
      });
    });
  };
}
