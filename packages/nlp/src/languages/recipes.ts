import { createRequire } from "node:module";
import { lazy } from "@parms/common";
import { Analyser, type Filters } from "../analyser.ts";
import { type Stemmer, snowball } from "../stemmers.ts";
import { chain, dropPrefix, dropSuffix, respell, truncate } from "./affixes.ts";
import { arabicScriptFold, elidingFold, foldKeepingMarks, latinFold, turkishFold, uzbekFold } from "./folds.ts";
import { keepNonJoiners, PreparedAnalyser, SegmentingAnalyser } from "./prepared.ts";
import { functionWords } from "./stop-words.ts";

interface Recipe extends Filters {
  prepare?(text: string): string;
}

/** The libraries' stemmers take minutes over a pasted run of a million letters. */
const LONGEST_WORD = 64;

const sastrawi = lazy((): { stem: Stemmer } =>
  createRequire(import.meta.url)("natural/lib/natural/stemmers/indonesian/stemmer_id.js"),
);

const latin = (...steps: Stemmer[]): Recipe => ({ fold: latinFold(), stem: chain(...steps) });
const marked = (letters: string): Stemmer => chain(foldKeepingMarks, respell(letters));
/** Five letters, less a last vowel, which after a short root is an ending: `orucu` gives `oruc`. */
const turkic = (vowels: string): Stemmer => chain(truncate(5), dropSuffix(vowels, 3));
const malay = (): Recipe => latin((word) => sastrawi().stem(word));

/** Amharic has several letters for the sounds h, s, ts and the glottal stop, and writers interchange them. */
function foldAmharic(word: string): string {
  const sameRow: Record<number, number> = { 4624: 0x1200, 4736: 0x1200, 4640: 0x1230, 4816: 0x12a0, 4928: 0x1338 };
  return foldKeepingMarks(word).replace(/[\u1200-\u1347]/g, (letter) => {
    const code = letter.charCodeAt(0);
    const plain = String.fromCharCode((sameRow[code & ~7] ?? code & ~7) + (code & 7));
    return plain === "ሃ" ? "ሀ" : plain === "ኣ" ? "አ" : plain;
  });
}

/** How each language other than English, Arabic and Persian is folded and stemmed. */
const RECIPES: Record<string, () => Recipe> = {
  am: () => ({
    fold: foldAmharic,
    stem: chain(dropPrefix("የ በ ለ ከ እንደ ስለ ወደ", 2), dropSuffix("ም ና ንም", 2), dropSuffix("ን", 2), truncate(3)),
  }),
  az: () => latin(turkic("a e i u")),
  // The Kabyle edition is set for an old font, in which these signs stand for the emphatic letters.
  ber: () => ({
    fold: chain(marked("ö:r é:z ê:h û:s ù:t v:d p:t ɣ:gh ɛ:a"), latinFold()),
    stem: truncate(5),
    prepare: (text) => text.replaceAll("$", "ɣ"),
  }),
  bg: () => ({
    fold: marked("ѝ:и"),
    stem: chain(dropSuffix("ът ят та то те ия ият", 3), dropSuffix("а я о е и ове", 3), truncate(6)),
  }),
  bn: () => ({
    fold: marked("ী:ি ূ:ু ৎ:ত"),
    stem: chain(dropSuffix("দেরকে দের গুলো গুলি সমূহ গণ কে রা ের র তে টি টা ে ই ও", 3), truncate(5)),
    prepare: keepNonJoiners,
  }),
  bs: () => latin(dropSuffix("a e i o u om em ama ima og oj ih im ti", 3), truncate(6)),
  cs: () => latin(dropSuffix("a e i o u y em ou ami ach ech ich ych ymi imi eho emu ovi ove um im ym", 3), truncate(6)),
  de: () => latin(snowball("german")),
  dv: () => ({ fold: arabicScriptFold(), stem: truncate(6) }),
  es: () => latin(snowball("spanish")),
  fr: () => ({ fold: elidingFold(), stem: chain(snowball("french"), truncate(6)) }),
  ha: () => latin(dropSuffix("n r nsa nsu nku nka nmu nta rsa rsu rku rka rmu rta", 3), truncate(5)),
  // People leave out the nukta, and write either nasal sign.
  hi: () => ({
    fold: marked("\u093c: \u0901:\u0902"),
    stem: dropSuffix("ा ि ी ु ू े ो ों ें ां ियों ियां ाओं ाएं ता ती ते ना नी ने कर ेगा ेगी ेंगे ोगे या ए", 2),
    prepare: keepNonJoiners,
  }),
  id: malay,
  it: () => ({ fold: elidingFold(), stem: chain(snowball("italian"), truncate(6)) }),
  ja: () => ({ fold: foldKeepingMarks, segmentAs: "ja" }),
  ko: () => ({
    fold: foldKeepingMarks,
    stem: chain(truncate(2), dropSuffix("은 는 을 를 에", 1)),
  }),
  ku: () => ({
    fold: arabicScriptFold("ڕ:ر ڵ:ل"),
    stem: chain(dropSuffix("ي مان تان يان دا", 3), dropSuffix("هكان هكه ان ێك ه", 3), truncate(5)),
    prepare: keepNonJoiners,
  }),
  // A final consonant has an old encoding, with a joiner, and a new one.
  ml: () => ({ fold: marked("ൺ:ണ് ൻ:ന് ർ:ര് ൽ:ല് ൾ:ള് ൿ:ക് ൌ:ൗ"), stem: truncate(6), prepare: keepNonJoiners }),
  ms: malay,
  nl: () => latin(snowball("dutch")),
  no: () => ({ fold: foldKeepingMarks, stem: snowball("norwegian") }),
  pl: () => latin(dropSuffix("a e i o u y em om ow ami ach ego emu ych ymi ej ie owi owie ia iu", 3), truncate(6)),
  ps: () => ({ fold: arabicScriptFold("ې:ي ۍ:ي ګ:گ"), stem: dropSuffix("ونه ونو انو ان و ه ي", 3) }),
  pt: () => latin(snowball("portuguese"), truncate(6)),
  ro: () => latin(snowball("romanian"), truncate(6)),
  ru: () => ({ fold: marked("ё:е"), stem: snowball("russian") }),
  sd: () => ({ fold: arabicScriptFold(), stem: dropSuffix("ن ين ون و ي ا ء", 3) }),
  so: () => latin(truncate(4)),
  sq: () => latin(dropSuffix("a e i u t n it in et en ut un es se ve eve at te", 3), truncate(5)),
  sv: () => ({ fold: foldKeepingMarks, stem: snowball("swedish") }),
  sw: () =>
    latin(
      chain(
        dropPrefix("ku wa m ma wana wali wata ana ali ata ame wame tuli tume tuta mna", 4),
        dropSuffix("a e i eni wa", 3),
      ),
    ),
  ta: () => ({ fold: foldKeepingMarks, stem: truncate(5), prepare: keepNonJoiners }),
  tg: () => ({
    fold: marked("ё:е ӣ:и ӯ:у ҳ:х қ:к ғ:г ҷ:ч"),
    stem: chain(
      dropPrefix("ме наме", 4),
      dropSuffix("ро", 3),
      dropSuffix("и ашон атон аш", 3),
      dropSuffix("хо он анд ад ед ем", 3),
      truncate(5),
    ),
  }),
  th: () => ({ fold: foldKeepingMarks, segmentAs: "th" }),
  tr: () => ({ fold: turkishFold(), stem: turkic("a e i u") }),
  tt: () => ({ fold: marked("ё:е ґ:г һ:х ъ:"), stem: turkic("а ә ы е") }),
  ug: () => ({ fold: arabicScriptFold("ې:ي"), stem: turkic("ا ه ي") }),
  ur: () => ({ fold: arabicScriptFold("ں:ن"), stem: dropSuffix("ون ين يون يان ءون ءين ات تا تي نا ني ا ي ه", 3) }),
  uz: () => ({ fold: uzbekFold(), stem: turkic("a i") }),
  zh: () => ({ fold: foldKeepingMarks, segmentAs: "zh" }),
};

export function analyserByRecipe(language: string): Analyser | undefined {
  if (!Object.hasOwn(RECIPES, language)) return undefined;
  const { prepare, stem, ...recipe } = RECIPES[language]();
  const stopWords = new Set(functionWords(language).map(recipe.fold));
  const filters = { ...recipe, stopWords, stem: stem && ((word: string) => stem(word.slice(0, LONGEST_WORD))) };
  if (recipe.segmentAs) return new SegmentingAnalyser(filters);
  return prepare ? new PreparedAnalyser(filters, prepare) : new Analyser(filters);
}
