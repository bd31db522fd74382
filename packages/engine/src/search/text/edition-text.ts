import { memoise } from "@parms/common";
import { analyserFor, type Word } from "@parms/nlp";
import { idOf } from "@parms/ranking";
import { type Edition, editionKey, versesOf } from "../../data/editions.ts";
import { perEngineAndKey } from "../../data/resources.ts";
import { withoutApostrophes } from "../languages.ts";
import { KIND } from "../match/grade.ts";
import { isPattern, type Reach, type SearchedText, wordsOfPattern } from "./searched-text.ts";
import { type AddWord, groupWords, INDEX_VERSION, indexText } from "./text-index.ts";
import { WordSet } from "./word-set.ts";

type Scan = (text: string, add: AddWord<Pick<Word, "folded" | "term">>) => void;

/** Their words have no spaces between them, or carry their particles. Each sign is indexed, so any stretch is found. */
const SEARCHED_BY_SIGN = ["ja", "ko", "th", "zh"];
const SIGN = /[\p{Script=Latin}\p{N}]+|[\p{L}\p{M}]/gu;
/** Their apostrophe parts two words (l'homme) or a name from its ending (Allah'ın). */
const SPLIT_AT_APOSTROPHES = ["az", "fr", "it", "tr"];

/** British and American spellings, each turned into the other. */
const OTHER_SPELLINGS: [RegExp, string][] = [
  [/(?<=..)our/, "or"],
  [/(?<=..)or(?=$|s$|e[dr]|ing|abl|ite|ful|hood)/, "our"],
  [/(?<=...)is(?=e|ing|ation)/, "iz"],
  [/(?<=...)iz(?=e|ing|ation)/, "is"],
  [/(?<=..[ae])ll(?=e[dr]|ing|ous)/, "l"],
  [/(?<=..[ae])l(?=e[dr]|ing|ous)/, "ll"],
  [/(?<=fen)c(?=e)/, "s"],
  [/(?<=fen)s(?=e)/, "c"],
  [/dgem/, "dgm"],
  [/dgm/, "dgem"],
];

function scannerFor(language: string): Scan {
  if (SEARCHED_BY_SIGN.includes(language)) {
    return (text, add) => {
      for (const { 0: sign, index } of text.matchAll(SIGN)) {
        const folded = sign.normalize("NFKC").toLowerCase();
        add({ folded, term: folded }, index, index + sign.length);
      }
    };
  }
  const analyser = analyserFor(language);
  if (!SPLIT_AT_APOSTROPHES.includes(language)) return (text, add) => analyser.scan(text, add);
  return (text, add) => analyser.scan(withoutApostrophes(text), add);
}

function indexEdition(verses: readonly string[], scan: Scan) {
  let stem = "";
  const shared = memoise((folded: string) => ({ folded, stem }));
  const { index, vocabulary } = indexText<{ folded: string; stem: string }>((verse, add) =>
    scan(verses[verse], ({ folded, term }, start, end) => {
      stem = term;
      if (folded) add(shared(folded), start, end);
    }),
  );
  return { index, stems: groupWords(vocabulary.map((word) => [word.stem])) };
}

export const editionText = perEngineAndKey((resources, edition: Edition): SearchedText => {
  const { id, language, kind } = edition;
  const scan = scannerFor(kind === "transliteration" ? "" : language);
  const { index, stems } = resources.cache.get(editionKey(`search-${id}`, edition, INDEX_VERSION), () =>
    indexEdition(versesOf(resources, id), scan),
  );

  function fold(typed: string): string {
    let whole = "";
    scan(typed, ({ folded }) => {
      whole += folded;
    });
    return whole;
  }

  /** A translator keeps to one spelling, so the other is looked for only where the typed one is absent. */
  function addOtherSpelling(set: WordSet, typed: string, reach: Reach): void {
    const other = OTHER_SPELLINGS.find(([spelling]) => spelling.test(typed));
    if (!other) return;
    scan(typed.replace(...other), ({ folded, term }) => {
      set.addTerm(idOf(index.terms, folded), KIND.spelling);
      if (reach === "wide") set.addGroup(stems, idOf(stems.names, term), KIND.stem);
    });
  }

  function wordsOf(typed: string, reach: Reach): WordSet[] {
    if (isPattern(typed) && !SEARCHED_BY_SIGN.includes(language)) return [wordsOfPattern({ index, fold }, typed)];
    const sets: WordSet[] = [];
    scan(typed, ({ folded, term }) => {
      if (!folded) return;
      const set = new WordSet(index);
      set.addTerm(idOf(index.terms, folded), KIND.exact);
      if (set.size === 0 && language === "en") addOtherSpelling(set, folded, reach);
      if (reach === "wide" || (reach === "literal" && set.size === 0))
        set.addGroup(stems, idOf(stems.names, term), KIND.stem);
      sets.push(set);
    });
    return sets;
  }

  return { id, side: "translation", index, fold, read: (typed, reach) => [typed.map((word) => wordsOf(word, reach))] };
});
