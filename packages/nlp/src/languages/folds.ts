import { foldLatin } from "../fold.ts";
import type { Stemmer } from "../stemmers.ts";
import { chain, respell } from "./affixes.ts";
import { foldArabic } from "./arabic.ts";

/** The zeros of the Arabic, Persian, Devanagari, Bengali, Tamil, Malayalam and Thai digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xbe6, 0xd66, 0xe50];

function plainDigits(word: string): string {
  return word.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    const code = digit.charCodeAt(0);
    const zero = ZEROS.find((each) => code >= each && code <= each + 9);
    return zero ? String(code - zero) : digit;
  });
}

/** Case, width and joiners only. The marks stay: in most scripts they are vowels or make another letter. */
export function foldKeepingMarks(word: string): string {
  return plainDigits(word.normalize("NFKC").toLowerCase()).replace(/['`‘’ʼ\u00ad]|\u200d|\u0301/g, "");
}

/** As {@link foldLatin}, and for the letters that Unicode does not take apart. */
export function latinFold(): Stemmer {
  return chain(foldLatin, respell("ß:ss ı:i ə:e ł:l đ:d ø:o æ:ae œ:oe ɓ:b ɗ:d ƙ:k ƴ:y"));
}

/** Drops the article or pronoun before an apostrophe: `l'homme`, `dell'uomo`. */
export function elidingFold(): Stemmer {
  const elided = /^(?:[cdjlmnst]|\p{L}*qu|un|quest|(?:a|da|de|ne|su|que)ll)['’ʼ]/iu;
  return chain((word) => word.replace(elided, ""), latinFold());
}

/** Turkish sets a name's endings off with an apostrophe, which also stands inside `Kur'an` and `mü'min`. */
export function turkishFold(): Stemmer {
  return chain((word) => word.replace(/(?<=\p{L}{3})(?<!^kur)['`‘’ʼ].*/iu, ""), latinFold());
}

/** Uzbek is typed in Latin letters and its translation is in Cyrillic, so both fold to Latin. */
export function uzbekFold(): Stemmer {
  const letters = `а:a б:b в:v г:g д:d е:e ё:yo ж:j з:z и:i й:y к:k л:l м:m н:n о:o п:p р:r с:s т:t у:u ф:f х:x ц:ts
ч:ch ш:sh ъ: ь: э:e ю:yu я:ya ў:o қ:q ғ:g ҳ:h`;
  return chain(foldKeepingMarks, respell(letters), foldLatin, respell("ye:e"));
}

/** For the languages that borrowed the Arabic script: its folding, their digits, and their own `letters`. */
export function arabicScriptFold(letters = ""): Stemmer {
  return chain(foldArabic, plainDigits, respell(`ۀ:ه ۂ:ه ە:ه ۓ:ي ${letters}`));
}
