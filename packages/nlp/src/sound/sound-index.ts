import { memoise } from "@parms/common";
import { append, pronounce } from "./pronounce.ts";
import { CLASS_BITS, classOf, codeOf, isVowel, SOUND_BITS, SOUNDS, soundOf, WEAK } from "./sounds.ts";

/** A recited text as one run of sounds, with the places of every three consonants in a row. */
export interface SoundIndex {
  sounds: Uint8Array;
  /** The cost of a match that starts with each sound, and of one that ends before it. */
  startCosts: Uint8Array;
  endCosts: Uint8Array;
  /** The first sound of each word, and one more entry for the end. */
  wordStarts: Uint32Array;
  /** Trigram `t` owns the entries of `places` from `gramStarts[t]` to `gramStarts[t + 1]`. */
  gramStarts: Uint32Array;
  places: Uint32Array;
}

export const GRAM_LENGTH = 3;
const GRAM_COUNT = 1 << (CLASS_BITS * GRAM_LENGTH);

const AFTER_PREFIX = 2;
const BEFORE_SUFFIX = 4;
const INSIDE_WORD = 7;
const PREFIXES = /^(?:[وف]a)?(?:بi|ل[ia]|كa|يa)?(?:A?[لL]|A)?ء?$/;
const SUFFIXES = /^[aiu]?(?:(?:ه[aiu]|ك[aiu])(?:م[aiu]?|نa)?|ن[ai]|ي?a?)$/;

/** A word's sounds, with what it costs to start at each and to end before each. */
function describeWord(word: string): { sounds: number[]; startCosts: number[]; endCosts: number[] } {
  const sounds = pronounce(word);
  const written = sounds.map(soundOf).join("");
  const ending = sounds.findLastIndex((code) => !(code & WEAK)) + 1;
  const startCost = (at: number): number => {
    const before = written.slice(0, at);
    return /^[Aء]?$/.test(before) ? 0 : PREFIXES.test(before) ? AFTER_PREFIX : INSIDE_WORD;
  };
  const endCost = (at: number): number =>
    at === 0 || at >= ending ? 0 : SUFFIXES.test(written.slice(at)) ? BEFORE_SUFFIX : INSIDE_WORD;
  return { sounds, startCosts: sounds.map((_, at) => startCost(at)), endCosts: sounds.map((_, at) => endCost(at)) };
}

/** Every three consonants in a row that a listener is sure to hear, with the place of the first. */
function trigrams(sounds: readonly number[]): { grams: number[]; places: number[] } {
  const classOfCode = [...SOUNDS].map(classOf);
  const grams: number[] = [];
  const places: number[] = [];
  let pair = 0;
  let [first, second] = [0, 0];
  const add = (soundClass: number): number => {
    places.push(first);
    grams.push((pair << CLASS_BITS) | soundClass);
    return ((pair << CLASS_BITS) | soundClass) % (GRAM_COUNT >> CLASS_BITS);
  };
  for (let at = 0; at + 1 < sounds.length; at++) {
    const soundClass = classOfCode[sounds[at] & SOUND_BITS];
    const [sound, next] = [soundOf(sounds[at]), soundOf(sounds[at + 1])];
    if (soundClass < 0 || ("وي".includes(sound) && !"aiuء".includes(next))) continue;
    // A swallowed nun is heard when a query stops at it, so it ends a trigram but starts none.
    if (sound === "N" && "يرملون|".includes(next)) add(soundClass);
    else [pair, first, second] = [add(soundClass), second, at];
  }
  return { grams, places };
}

function indexGrams(sounds: readonly number[]): Pick<SoundIndex, "gramStarts" | "places"> {
  const { grams, places } = trigrams(sounds);
  const gramStarts = new Uint32Array(GRAM_COUNT + 1);
  for (const gram of grams) gramStarts[gram + 1]++;
  for (let gram = 1; gram <= GRAM_COUNT; gram++) gramStarts[gram] += gramStarts[gram - 1];
  const next = gramStarts.slice();
  const sorted = new Uint32Array(places.length);
  for (let at = 0; at < grams.length; at++) sorted[next[grams[at]]++] = places[at];
  return { gramStarts, places: sorted };
}

/** Indexes verses given as lists of the mushaf's words. Matches are reported by word, counted through all verses. */
export function soundIndex(verses: Iterable<readonly string[]>): SoundIndex {
  const describe = memoise(describeWord);
  const sounds: number[] = [];
  const startCosts: number[] = [];
  const endCosts: number[] = [];
  const wordStarts: number[] = [];
  for (const words of verses) {
    for (const word of words.map(describe)) {
      word.sounds.forEach((code, at) => {
        append(sounds, code);
        const place = sounds.length - 1;
        if (at === 0) wordStarts.push(place);
        startCosts[place] = word.startCosts[at];
        endCosts[place] ??= word.endCosts[at];
        // Two equal vowels around a hamza or an ain are often written as one long vowel.
        const echoes = isVowel(code) && ((code ^ sounds[place - 2]) & SOUND_BITS) === 0;
        if (echoes && "ءع".includes(soundOf(sounds[place - 1]))) {
          sounds[place] |= WEAK;
        }
      });
    }
    sounds.push(codeOf("|"));
    startCosts.push(INSIDE_WORD);
    endCosts.push(0);
  }
  return {
    sounds: Uint8Array.from(sounds),
    startCosts: Uint8Array.from(startCosts),
    endCosts: Uint8Array.from(endCosts),
    wordStarts: Uint32Array.from([...wordStarts, sounds.length]),
    ...indexGrams(sounds),
  };
}
