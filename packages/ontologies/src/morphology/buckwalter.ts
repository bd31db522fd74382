const LATIN = "'>&<}AbptvjHxd*rzs$SDTZEg_fqklmnhwYyFNKaui~o^#`{@,.[";
const ARABIC =
  "ءأؤإئابةتثجحخدذرزسشصضطظعغـفقكلمنهوىي" +
  "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0653\u0654\u0670\u0671\u06df\u06e5\u06e6\u06e2";

/** Reads the extended Buckwalter transliteration of the Quranic Arabic Corpus. */
function fromBuckwalter(text: string): string {
  return text.replace(/./g, (letter) => ARABIC[LATIN.indexOf(letter)] ?? letter);
}

/** In a root, `A` is a hamza. */
export function arabicRoot(root: string): string {
  return fromBuckwalter(root.replaceAll("A", ">"));
}

/** Without the digit that tells homonyms apart, or the shadda that an article leaves on a first letter. */
export function arabicLemma(lemma: string): string {
  return fromBuckwalter(lemma.replace(/\d$/, "").replace(/^(.)~/, "$1"));
}
