import { foldArabic } from "@parms/nlp";
import { readCommentary } from "../data/ontologies.ts";
import { commentary } from "./commentary.ts";
import type { Stream } from "./stream.ts";

const ID = "tafsir.en.ibnkathir";

/** Words without long vowels and hamza, which the commentary spells in a way of its own. */
function skeletons(arabic: string): string[] {
  return foldArabic(arabic)
    .replace(/[اويء]|[^\sء-ي]/g, "")
    .split(/\s+/)
    .filter(Boolean);
}

/**
 * One passage covers a run of verses, quoting each before it explains it. This gives every
 * paragraph to the verse last quoted, and drops the quotations with their bracketed translations.
 */
export function divideAmongVerses(passage: string, verses: readonly string[]): string[][] {
  const words = verses.map((verse) => new Set(skeletons(verse)));
  const parts: string[][] = verses.map(() => []);
  let current = 0;
  for (const line of passage.split("\n")) {
    if (/[a-z]/i.test(line)) {
      parts[current].push(line.replace(/^\([^()]*(?:\([^()]*\)[^()]*)*\)/, ""));
      continue;
    }
    const quoted = skeletons(line);
    const shares = words.map((verse) => quoted.filter((word) => verse.has(word)).length / quoted.length);
    const best = Math.max(...shares);
    if (best >= 0.75 && best > shares[current]) current = shares.indexOf(best);
  }
  return parts;
}

export const ibnKathir: Stream = {
  ...commentary(ID),
  texts(resources) {
    const passages = readCommentary(resources, ID);
    const arabic = resources.readVerses("quran.simple");
    const parts: string[][] = [];
    for (let first = 0, end = 1; first < passages.length; first = end++) {
      while (passages[end] === passages[first]) end++;
      parts.push(...divideAmongVerses(passages[first], arabic.slice(first, end)));
    }
    return (verse) => parts[verse];
  },
};
