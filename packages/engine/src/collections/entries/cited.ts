import { citedVerses } from "@parms/corpus";

type Citations = ReturnType<typeof citedVerses>;

const NUMBER = /[\d٠-٩۰-۹]+/g;
/** Most of an answer's numbers are a hadith's, a volume's or a page's, and telling that in full is slow. */
const AFTER_CUE = /[:：] ?$|(?:verse|\bv+\b|\ba+ya|\bs[ou]+ra|[آا]ي[ةاه]|آی|سور[ةه])[^\n]{0,24}$/i;
const AFTER_WORD = /[\p{L}\p{M}][’'`]?[ ,،/-]+$/u;
const NOT_A_VERSE = /\b(?:no|nos|p|pp|vol|page|number|question|hadee?i?th|رقم|ص)\.? ?$/i;
const CONTEXT = 30;
/** `citedVerses` reads this far on each side of a reference. */
const MARGIN = 100;

function mayBeVerse(text: string, start: number, end: number): boolean {
  if (end - start > 3 || text[end] === "/") return false;
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  return AFTER_CUE.test(before) || (AFTER_WORD.test(before) && !NOT_A_VERSE.test(before));
}

/** As `citedVerses`, reading only around the numbers that could be a verse's. */
export function versesCitedIn(text: string): Citations {
  const runs: { first: number; last: number }[] = [];
  for (const { index, 0: digits } of text.matchAll(NUMBER)) {
    if (!mayBeVerse(text, index, index + digits.length)) continue;
    const run = runs[runs.length - 1];
    if (run && index - run.last < MARGIN) run.last = index;
    else runs.push({ first: index, last: index });
  }
  return runs.flatMap(({ first, last }) => {
    const offset = Math.max(0, first - MARGIN);
    return citedVerses(text.slice(offset, last + MARGIN))
      .map(({ verses, start, end }) => ({ verses, start: start + offset, end: end + offset }))
      .filter(({ start, end }) => end > first && start <= last);
  });
}
