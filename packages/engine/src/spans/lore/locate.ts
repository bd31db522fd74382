import type { Lore } from "./lore.ts";

const SHORTEST_RUN = 3;

/** Finds a passage's words in the Quran, as runs that are as long as they can be. A word in no run has place -1. */
export function locate({ formAt, placesOf }: Lore, forms: readonly number[]): Int32Array {
  const places = new Int32Array(forms.length).fill(-1);
  const shortest = Math.min(SHORTEST_RUN, forms.length);
  const uses = (form: number): number => (form < 0 ? 0 : placesOf.starts[form + 1] - placesOf.starts[form]);
  for (let word = 0; word + shortest <= forms.length; ) {
    let rarest = word;
    for (let other = word + 1; other < word + shortest; other++)
      if (uses(forms[other]) < uses(forms[rarest])) rarest = other;
    let [bestPlace, bestLength] = [0, 0];
    for (let use = 0; use < uses(forms[rarest]); use++) {
      const place = placesOf.items[placesOf.starts[forms[rarest]] + use] - (rarest - word);
      let length = 0;
      while (word + length < forms.length && formAt[place + length] === forms[word + length]) length++;
      if (length > bestLength) [bestPlace, bestLength] = [place, length];
    }
    if (bestLength < shortest) word++;
    else for (let at = 0; at < bestLength; at++) places[word++] = bestPlace + at;
  }
  return places;
}
