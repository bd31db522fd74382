import { ParmsError } from "@parms/common";

/** In characters. The longest sura has 34,000, or 60,000 with its vowels. */
export const LONGEST_PASSAGE = 100_000;

interface PassageWord {
  text: string;
  start: number;
  end: number;
  /** Its position among all white-space tokens. */
  token: number;
}

/** A text and its words: the white-space tokens that hold a letter or a digit. */
export interface Passage {
  text: string;
  words: PassageWord[];
}

export function splitPassage(text: string): Passage {
  if (typeof text !== "string" || text.trim() === "") throw new ParmsError("invalid-input", "The passage is empty.");
  if (text.length > LONGEST_PASSAGE)
    throw new ParmsError("too-large", `The passage has ${text.length} characters; the limit is ${LONGEST_PASSAGE}.`);
  const words: PassageWord[] = [];
  let token = 0;
  for (const { 0: found, index } of text.matchAll(/\S+/g)) {
    if (/[\p{L}\p{N}]/u.test(found)) words.push({ text: found, start: index, end: index + found.length, token });
    token++;
  }
  if (words.length === 0) throw new ParmsError("invalid-input", "The passage has no words.");
  return { text, words };
}
