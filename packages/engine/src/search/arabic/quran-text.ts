import { perEngine } from "../../data/resources.ts";
import { MUSHAF } from "../../data/verse.ts";
import { Phrase } from "../match/phrase.ts";
import { isPattern, type Reach, type Reading, type SearchedText, wordsOfPattern } from "../text/searched-text.ts";
import { type Candidates, candidatesFor, isKnown, wordsFor } from "./lookup.ts";
import { openQuranIndex, PREFIXED, type QuranIndex, SUFFIXED } from "./quran-index.ts";
import { keyOf, lettersOf, respellingsOf } from "./spelling.ts";

/** Words that are written joined in some verses and apart in others. */
const WRITTEN_BOTH_WAYS = `بعدما بعد ما,كلما كل ما,اينما اين ما,انما ان ما,فيما في ما,بءسما بءس ما,عما عن ما,مما من ما
حيثما حيث ما,لكيلا لكي لا,كيلا كي لا,الن ان لن,ويكان وي كان,مالي ما لي,ومالي وما لي,لوما لو ما`
  .split(/[,\n]/)
  .map((entry) => entry.split(" "));
/** These are never words by themselves, but get typed apart. */
const PARTICLE = /^(?:[وفبلك]|[وفب]?ال)$/;
const LETTER = /\P{M}\p{M}*/gu;
const LONGEST_JOINED = 40;
const MOST_PIECES = 6;
const MOST_READINGS = 4;

/** A typed word: a pattern, or the words of the Quran that it was cut into. */
type Typed = string | Candidates[];

export interface QuranText extends SearchedText {
  quran: QuranIndex;
}

const fold = (typed: string): string => keyOf(lettersOf(typed));

export const quranText = perEngine((resources): QuranText => {
  const quran = openQuranIndex(resources);
  const find = (typed: string): Candidates => candidatesFor(quran, typed);

  /** Cuts letters that were run together into words that stand in a row somewhere. */
  function cut(letters: readonly string[], before: readonly Candidates[]): Candidates[] | undefined {
    // The longest first piece is tried first, unless an article shows where a word starts: عبدالله is not عبدا لله.
    const lengths = letters.map((_, shorter) => letters.length - shorter).slice(Number(before.length === 0));
    const article = lengths.filter((length) => /^[اٱ]\p{M}*ل/u.test(letters.slice(length, length + 2).join("")));
    for (const length of new Set([...article, ...lengths])) {
      const piece = find(letters.slice(0, length).join(""));
      if (!isKnown(piece)) continue;
      const pieces = [...before, piece];
      if (before.length > 0 && new Phrase(text, setsOf(pieces, "lenient", PREFIXED, SUFFIXED)).starts().length === 0)
        continue;
      if (length === letters.length) return pieces;
      const whole = pieces.length < MOST_PIECES ? cut(letters.slice(length), pieces) : undefined;
      if (whole) return whole;
    }
    return undefined;
  }

  function setsOf(pieces: readonly Candidates[], reach: Reach, first: number, last = 0) {
    return pieces.map((piece, at) =>
      wordsFor(quran, piece, reach, (at === 0 ? first : 0) | (at === pieces.length - 1 ? last : 0)),
    );
  }

  /** A word that the Quran lacks may be several run together, or be spelt by ear. */
  function mended(word: string, own: Candidates): Candidates[] {
    if (isKnown(own) || own.letters.length > LONGEST_JOINED) return [own];
    return cut(word.match(LETTER) ?? [], []) ?? [respellingsOf(own.letters).map(find).find(isKnown) ?? own];
  }

  /** The typed words, joined and split as the Quran has them. */
  function regroup(given: readonly string[]): Typed[] {
    const words = [...given];
    const found = words.map((word) => (isPattern(word) || word.includes(" ") ? undefined : find(word)));
    const typed: Typed[] = [];
    for (let at = 0; at < words.length; at++) {
      const [own, next] = [found[at], found[at + 1]];
      const broken = own && next && (PARTICLE.test(own.letters) || !isKnown(own) || !isKnown(next));
      const joined = broken ? find(words[at] + words[at + 1]) : undefined;
      if (!own) typed.push(isPattern(words[at]) ? words[at] : words[at].split(" ").map(find));
      else if (joined && isKnown(joined)) {
        // The joined word takes the next one's place, where it may be joined again.
        found[at + 1] = joined;
        words[at + 1] = words[at] + words[at + 1];
      } else if (own.letters !== "و" || words.length === 1) typed.push(mended(words[at], own));
    }
    return typed;
  }

  /** The other ways that a verse may part the same words. */
  function rewordings(words: readonly string[]): string[][] {
    const keys = words.map(fold);
    const others: string[][] = [];
    keys.forEach((key, at) => {
      if (key === "و" && words.length > 2) others.push(words.toSpliced(at, 1));
      // إنشاء is a word, but before the name of Allah it is the usual slip for إن شاء.
      if (key === "انشاء" && keys[at + 1] === "الله") others.push(words.toSpliced(at, 1, "إن شاء"));
      for (const way of WRITTEN_BOTH_WAYS) {
        if (key === way[0]) others.push(words.toSpliced(at, 1, `${way[1]} ${way[2]}`));
        else if (key === way[1] && keys[at + 1] === way[2]) others.push(words.toSpliced(at, 2, way[0]));
      }
    });
    return others;
  }

  function readAs(words: readonly string[], reach: Reach): Reading {
    const typed = regroup(words);
    return typed.map((word, at) => {
      if (typeof word === "string") return [wordsOfPattern(text, word)];
      // A phrase may follow a conjunction. One word in quotes is that word alone.
      return setsOf(word, reach, at === 0 && typed.length + word.length > 2 ? PREFIXED : 0);
    });
  }

  const text: QuranText = {
    id: MUSHAF,
    side: "arabic",
    index: quran.index,
    quran,
    fold,
    read(typed, reach) {
      const words = typed.some((word) => /[-\u200c]/.test(word))
        ? typed.flatMap((word) => word.match(/[^-\u200c]+/g) ?? [])
        : typed;
      const others = reach === "quoted" && words.length === 1 ? [] : rewordings(words).slice(0, MOST_READINGS);
      return [words, ...others].map((each) => readAs(each, reach));
    },
  };
  return text;
});
