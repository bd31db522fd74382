/**
 * The sounds of recited Arabic: its consonants, its three vowels, and four that may go unheard. `N` is a final or
 * nasalised n, `L` a lam that the next letter swallows, `A` the vowel of a joining alef, and `|` the end of a verse.
 */
export const SOUNDS = "ءبتثجحخدذرزسشصضطظعغفقكلمنهويةaiuNLA|";

/** A sound is stored as its place in {@link SOUNDS} and these two flags. */
export const SOUND_BITS = 63;
/** A long vowel or a doubled consonant. */
export const LONG = 64;
/** Often left out in writing: a case ending, or a vowel that repeats the last one after a glottal stop. */
export const WEAK = 128;

export const codeOf = (sound: string): number => SOUNDS.indexOf(sound);
export const soundOf = (code: number): string => SOUNDS[code & SOUND_BITS];
export const isVowel = (code: number): boolean => "aiu".includes(soundOf(code));

/** Consonants that writers confuse share a class. Hamza and ain, which most leave out, have none. */
const CLASSES = ["ب", "تطة", "ثسشص", "ج", "حه", "خقك", "دض", "ذزظ", "ر", "غ", "ف", "ل", "م", "نN", "و", "ي"];
export const CLASS_BITS = 4;

/** The class of a sound, or -1. */
export function classOf(sound: string): number {
  return CLASSES.findIndex((members) => members.includes(sound));
}
