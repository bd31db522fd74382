/** Words of the mushaf: the first one's position from 0, how many, and their offsets in the verse. */
export interface WordRun {
  position: number;
  count: number;
  start: number;
  end: number;
}

/** The signs for a quarter (۞) and a prostration (۩) are not words. */
const WORD = /[^\s۞۩]+/g;

/** The letters that every spelling agrees on: all but hamza, the long vowels and their seats. */
const firmLetters = (text: string): string => text.replace(/[^بت-غف-هة]/g, "");

function mushafWords(verse: string): (WordRun & { letters: string })[] {
  return Array.from(verse.matchAll(WORD), ({ 0: text, index }, position) => {
    return { position, count: 1, start: index, end: index + text.length, letters: firmLetters(text) };
  });
}

/** Where each word of another spelling stands in the mushaf's verse. The two join and split a few words differently. */
export function alignWords(verse: string, words: readonly string[]): WordRun[] {
  const mushaf = mushafWords(verse);
  const letters = words.map(firmLetters);
  const runs: WordRun[] = [];
  for (let at = 0; runs.length < words.length; at++) {
    const [here, next] = [mushaf[Math.min(at, mushaf.length - 1)], mushaf[at + 1]];
    const [word, nextWord] = letters.slice(runs.length, runs.length + 2);
    const { letters: _, ...run } = here;
    if (word === here.letters) runs.push(run);
    else if (word + nextWord === here.letters) runs.push(run, run);
    else if (word === here.letters + next?.letters) runs.push({ ...run, count: 2, end: mushaf[++at].end });
    else runs.push(run);
  }
  return runs;
}
