import { codeOf, isVowel, LONG, SOUND_BITS, soundOf, WEAK } from "./sounds.ts";

// The marks are those of the King Fahd Complex's Hafs text, in which U+06E1 is the sukun and U+0652 silences a letter.
const LETTER_WITH_MARKS = /(\P{M})(\p{M}*)/gu;
const VOWELS: [RegExp, string][] = [
  [/[\u064e\u064b\u0657]/, "a"],
  [/[\u0650\u064d\u0656]/, "i"],
  [/[\u064f\u064c\u065e]/, "u"],
];
const NUNATION = /[\u064b-\u064d\u0656\u0657\u065e]|\u06e2|\u06ed/;
const SILENT = /\u0652|\u06e0/;
const HAMZA = /[ءأإؤئ]|\u0654|\u0655/;
const SHADDA = "\u0651";
const SUKUN = "\u06e1";
const DAGGER_ALEF = "\u0670";
const SMALL_YEH = "\u06e7";
const SMALL_LETTERS: Record<string, string> = { "\u06e5": "و", "\u06e6": "ي", ى: "ي" };

/** The letters that open some suras are read by their names. */
const LETTER_NAMES: Record<string, string> = {
  ا: "أَلِفۡ",
  ل: "لَامۡ",
  م: "مِيمۡ",
  ص: "صَادۡ",
  ر: "رَا",
  ك: "كَافۡ",
  ه: "هَا",
  ي: "يَا",
  ع: "عَيۡنۡ",
  ط: "طَا",
  س: "سِينۡ",
  ح: "حَا",
  ق: "قَافۡ",
  ن: "نُونۡ",
};

/** Adds a sound. Two equal ones in a row are one long one. */
export function append(sounds: number[], code: number): void {
  const last = sounds.length - 1;
  if (last >= 0 && (sounds[last] & SOUND_BITS) === (code & SOUND_BITS)) sounds[last] |= LONG;
  else sounds.push(code);
}

function spelledOut(word: string): string {
  if (VOWELS.some(([marks]) => marks.test(word))) {
    // The long vowel in the name of God is not written.
    return word.replace(/(?<=ل\u0650?ل\u0651\u064e)(?=ه)/, DAGGER_ALEF);
  }
  return word.replace(/./g, (letter) => LETTER_NAMES[letter] ?? "");
}

/** The sounds of one fully vowelled word of the mushaf. */
export function pronounce(word: string): number[] {
  const sounds: number[] = [];
  const lengthen = (): void => {
    if (sounds.length > 0 && isVowel(sounds[sounds.length - 1])) sounds[sounds.length - 1] |= LONG;
  };
  const letters = [...spelledOut(word).matchAll(LETTER_WITH_MARKS)];
  letters.forEach(([whole, written, marks], place) => {
    if (SILENT.test(marks)) return;
    const vowel = VOWELS.find(([pattern]) => pattern.test(marks))?.[1];
    const bare = !vowel && !marks.includes(SUKUN) && !marks.includes(SHADDA);
    const letter = HAMZA.test(whole) ? "ء" : marks.includes(SMALL_YEH) ? "ي" : (SMALL_LETTERS[written] ?? written);
    if (letter === "ٱ") {
      if (place === 0) sounds.push(codeOf("A"));
      return;
    }
    if (letter === "ا" || (bare && "وي".includes(letter))) lengthen();
    else if (bare && letter === "ن") append(sounds, codeOf("N"));
    else if (bare && letter === "ل") append(sounds, codeOf(letters[place + 1]?.[1] === "ل" ? "ل" : "L"));
    else if (codeOf(letter) >= 0) append(sounds, codeOf(letter) | (marks.includes(SHADDA) ? LONG : 0));
    if (vowel) append(sounds, codeOf(vowel));
    if (marks.includes(DAGGER_ALEF)) lengthen();
    if (vowel && NUNATION.test(marks)) sounds.push(codeOf("N") | WEAK);
  });
  markEnding(sounds);
  return sounds;
}

/** A pause drops the nunation, a last short vowel, and a ta marbuta before them. */
function markEnding(sounds: number[]): void {
  let at = sounds.length - 1;
  if (sounds[at] & WEAK) at--;
  if (at < 2 || !isVowel(sounds[at]) || (sounds[at] & LONG && soundOf(sounds[at - 1]) !== "ه")) return;
  sounds[at] |= WEAK;
  if (soundOf(sounds[at - 1]) === "ة") sounds[at - 1] |= WEAK;
}
