import type { Analyser, Word } from "@parms/nlp";

/** Bits that say where in a question a word stands. */
export const IN_FIRST = 1;
export const IN_LAST = 2;
export const IN_ASKING = 4;
export const IN_TITLE = 8;

export interface PlacedWord {
  word: Word;
  start: number;
  end: number;
  place: number;
}

const QUESTION_MARKS = "?؟？";
const SENTENCE_ENDS = `.!\n۔。।${QUESTION_MARKS}`;
const LONGEST_TITLE = 160;

/** The words of a question, each marked by the kind of sentence that it is in. */
export function placeWords(question: string, analyser: Analyser): PlacedWord[] {
  const words: PlacedWord[] = [];
  let sentenceStart = 0;
  const endSentence = (from: number, to: number): void => {
    const isLast = to === question.length;
    let place = isLast ? IN_LAST : 0;
    let ends = isLast;
    for (let at = from; at < to; at++) {
      const mark = question[at];
      if (mark === " " || !SENTENCE_ENDS.includes(mark)) continue;
      ends = true;
      if (QUESTION_MARKS.includes(mark)) place |= IN_ASKING;
      if (mark === "\n" && sentenceStart === 0 && at < LONGEST_TITLE && !isLast) place |= IN_TITLE;
    }
    if (!ends) return;
    // A lone sentence asks, with or without its question mark.
    if (sentenceStart === 0) place |= isLast ? IN_FIRST | IN_ASKING : IN_FIRST;
    while (sentenceStart < words.length) words[sentenceStart++].place = place;
  };
  let previousEnd = 0;
  analyser.scan(question, (word, start, end) => {
    if (previousEnd > 0) endSentence(previousEnd, start);
    words.push({ word, start, end, place: 0 });
    previousEnd = end;
  });
  endSentence(previousEnd, question.length);
  return words;
}

/** A letter's title, or else the sentences in which it asks; all of a short question. */
export function gistOf(question: string, analyser: Analyser): string {
  const words = placeWords(question, analyser);
  const inTitle = words.filter(({ place }) => place & IN_TITLE);
  const chosen = inTitle.length > 0 ? inTitle : words.filter(({ place }) => place & IN_ASKING);
  if (chosen.length === 0 || chosen.length === words.length) return question;
  return `${chosen.map(({ start, end }) => question.slice(start, end)).join(" ")}?`;
}
