/** Whole words of the mushaf: the first one's position from 0, and their offsets in the verse. */
export interface WordRun {
  position: number;
  start: number;
  end: number;
}

/** The signs for a quarter (۞) and a prostration (۩) are not words. */
const WORD = /[^\s۞۩]+/g;

/** Spellings differ only in these: hamza, the long vowels and their seats. */
const WEAK = "اوي";

/** A word's letters, with each hamza taken off its seat. */
function lettersOf(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[^ا-غف-يٱ]/g, "")
    .replaceAll("ٱ", "ا")
    .replaceAll("ى", "ي");
}

/**
 * Where the pieces of a verse in another Uthmani spelling stand in the mushaf's. A piece may be a word, a part of
 * one, or two that the mushaf writes apart. One with no letters, such as an elided ending, stays with the one before.
 */
export function alignWithMushaf(verse: string, pieces: readonly string[]): WordRun[] {
  let letters = "";
  const owners: WordRun[] = [];
  let position = 0;
  for (const { 0: word, index } of verse.matchAll(WORD)) {
    const run = { position: position++, start: index, end: index + word.length };
    letters += lettersOf(word);
    while (owners.length < letters.length) owners.push(run);
  }
  let at = 0;
  return pieces.map((piece) => {
    let first: WordRun | undefined;
    for (const letter of lettersOf(piece)) {
      if (!WEAK.includes(letter)) while (at < letters.length && WEAK.includes(letters[at])) at++;
      if (letter !== letters[at]) continue;
      first ??= owners[at];
      at++;
    }
    const last = owners[Math.max(0, at - 1)];
    return { ...(first ?? last), end: last.end };
  });
}
