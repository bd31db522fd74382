import type { Filters } from "../analyser.ts";
import { guessRoot } from "./arabic-root.ts";

const MARKS = /[\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed\u08d3-\u08ff]|\u0640|\u200d/g;

const LETTER_FORMS: Record<string, string> = {
  أ: "ا",
  إ: "ا",
  آ: "ا",
  ٱ: "ا",
  ى: "ي",
  ی: "ي",
  ے: "ي",
  ک: "ك",
  ة: "ه",
  ۃ: "ه",
  ہ: "ه",
  ھ: "ه",
  ؤ: "ء",
  ئ: "ء",
};
const VARIABLE_LETTER = new RegExp(`[${Object.keys(LETTER_FORMS).join("")}]`, "g");

/** Drops vowel marks and merges the letters that people and keyboards interchange. */
export function foldArabic(word: string): string {
  return word
    .normalize("NFKC")
    .replace(MARKS, "")
    .replace(VARIABLE_LETTER, (letter) => LETTER_FORMS[letter])
    .toLowerCase();
}

const PARTICLES = `من إلى عن على في حتى مع ما ماذا لماذا متى أين كيف هل أي هو هي هم هن هما أنا نحن أنت أنتم هذا هذه ذلك تلك
هؤلاء أولئك ذلكم الذي التي الذين اللاتي اللواتي أن إن إنه إنها إنهم إنا إني إنما أنما إذا إذ لو لولا لا لم لن ليس قد لقد ثم أو أم
بل لكن إلا غير كل بعض كان كانت كانوا يكون تكون له لها لهم لكم لك لنا لي به بها بهم بكم فيه فيها فيهم منه منها منهم منكم عنه
عنها عنهم عليه عليها عليهم عليكم عليك إليه إليها إليهم إليك بما لما مما عما فيما كما لمن ممن عند عندما يا أيها و ف أيضا هناك
حيث ماهي ماهو تعالى سبحانه وجل صلى`;

/** Particles whose joined forms would hide a word of their own: a ship, a guardian, weakness, entrusting. */
const WORDS_IN_THEIR_OWN_RIGHT = ["فلك", "ولي", "وهن", "وكل"];

function stopWords(): Set<string> {
  const particles = PARTICLES.split(/\s+/).map(foldArabic);
  const words = new Set(particles.flatMap((word) => [word, `و${word}`, `ف${word}`]));
  for (const word of WORDS_IN_THEIR_OWN_RIGHT) words.delete(word);
  return words;
}

const NAME_OF_GOD = /^[وف]?(?:[بت]?الله|لله|اللهم)$/;
const ARTICLE = /^(?:[وف]?[بك]?ال|[وف]?لل)(?=..)/;
const SUFFIXES = ["هما", "كما", "ها", "هم", "هن", "كم", "نا", "وا", "ان", "ات", "ون", "ين", "يه", "ه", "ي", "ا"];

/** Light stemming: the article with its particles, a conjunction, and common endings. Three letters always stay. */
export function stemArabic(folded: string): string {
  if (NAME_OF_GOD.test(folded)) return "الله";
  let stem = ARTICLE.test(folded) ? folded.replace(ARTICLE, "") : folded.replace(/^و(?=...)/, "");
  for (const suffix of SUFFIXES) {
    if (stem.length - suffix.length >= 3 && stem.endsWith(suffix)) stem = stem.slice(0, -suffix.length);
  }
  return stem;
}

export function arabic(): Filters {
  return {
    fold: foldArabic,
    stem: stemArabic,
    root: (folded) => guessRoot(stemArabic(folded)),
    stopWords: stopWords(),
  };
}
