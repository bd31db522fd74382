import type { VerseId } from "@parms/corpus";
import { PARTS_OF_SPEECH } from "@parms/ontologies";
import { stemsOf } from "../data/morphology.ts";
import type { Resources } from "../data/resources.ts";
import type { VerseWord } from "./types.ts";

export function wordsOf(resources: Resources, verse: VerseId): VerseWord[] {
  const words: VerseWord[] = [];
  for (const { position, start, end, text, gloss, root, lemma, pos, grammar } of stemsOf(resources, verse)) {
    const stem = {
      root: root || undefined,
      lemma: lemma || undefined,
      pos,
      partOfSpeech: PARTS_OF_SPEECH[pos],
      grammar,
    };
    const word = words[words.length - 1];
    if (word?.start === start) {
      word.stems.push(stem);
      if (gloss) word.gloss += ` ${gloss}`;
    } else words.push({ position: position + 1, start, end, text, gloss, stems: [stem] });
  }
  return words;
}
