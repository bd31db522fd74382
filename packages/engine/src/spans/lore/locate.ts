import type { Lore } from "./lore.ts";

const SHORTEST_RUN = 4;

/** A folded word without the letters in which the mushaf's spelling and the common one differ. */
export function skeletonOf(folded: string): string {
  return folded.replace(/[اويء]/g, "").replace(/^لل/, "ل");
}

/**
 * Finds a passage's words, given as skeletons, in the Quran: in runs that are as long as they can be. A word
 * in no run has place -1, unless it stands alone between runs that follow each other.
 */
export function locate({ skeletonAt, placesOf }: Lore, words: readonly number[]): Int32Array {
  const places = new Int32Array(words.length).fill(-1);
  const shortest = Math.min(SHORTEST_RUN, words.length);
  const uses = (id: number): number => (id < 0 ? 0 : placesOf.starts[id + 1] - placesOf.starts[id]);
  for (let word = 0; word + shortest <= words.length; ) {
    let rarest = word;
    for (let other = word + 1; other < word + shortest; other++)
      if (uses(words[other]) < uses(words[rarest])) rarest = other;
    let [bestPlace, bestLength] = [0, 0];
    for (let use = 0; use < uses(words[rarest]); use++) {
      const place = placesOf.items[placesOf.starts[words[rarest]] + use] - (rarest - word);
      let length = 0;
      while (word + length < words.length && skeletonAt[place + length] === words[word + length]) length++;
      if (length > bestLength) [bestPlace, bestLength] = [place, length];
    }
    if (bestLength < shortest) word++;
    else for (let at = 0; at < bestLength; at++) places[word++] = bestPlace + at;
  }
  for (let word = 1; word + 1 < words.length; word++) {
    const gap = places[word + 1] - places[word - 1];
    if (places[word] < 0 && places[word - 1] >= 0 && (gap === 2 || gap === 3)) places[word] = places[word + 1] - 1;
  }
  return places;
}
