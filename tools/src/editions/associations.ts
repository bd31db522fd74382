import { VERSE_COUNT } from "@parms/corpus";
import { Analyser } from "@parms/nlp";

/** Each verse's distinct terms as numbers, and the verses of each term. */
export interface Bags {
  termsOf: number[][];
  versesOf: number[][];
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const STEM_LETTERS = 6;
/** A commentary's first words say which verse it is about. */
const MOST_LETTERS = 1500;

export function bagsOf(termsIn: (verse: number) => string[]): Bags {
  const ids = new Map<string, number>();
  const versesOf: number[][] = [];
  const termsOf = Array.from({ length: VERSE_COUNT }, (_, verse) => {
    const terms: number[] = [];
    for (const term of termsIn(verse)) {
      let id = ids.get(term);
      if (id === undefined) {
        id = versesOf.push([]) - 1;
        ids.set(term, id);
      }
      if (versesOf[id].at(-1) === verse) continue;
      versesOf[id].push(verse);
      terms.push(id);
    }
    return terms;
  });
  return { termsOf, versesOf };
}

/** Crude terms that need no knowledge of the language: the starts of words, or runs of letters where there are no spaces. */
export function bagsOfAnyLanguage(verses: readonly string[]): Bags {
  const opening = (verse: number): string => verses[verse].slice(0, MOST_LETTERS);
  if (!UNSPACED.test(verses[1])) {
    const analyser = new Analyser({ fold: (word) => word.slice(0, STEM_LETTERS).toLowerCase() });
    return bagsOf((verse) => analyser.terms(opening(verse)));
  }
  const pattern = /\p{sc=Thai}/u.test(verses[1]) ? /(?=([\u0e01-\u0e4c]{4}))/g : /(?=(\p{sc=Han}|\p{L}{2}))/gu;
  return bagsOf((verse) => Array.from(opening(verse).matchAll(pattern), (match) => match[1]));
}

/** For each term, the term of the reference that it goes with most, and how often they share a verse. */
export interface Associations {
  partner: Int32Array;
  together: Int32Array;
}

/** Terms in more verses than this say little about which verse a text renders. */
const COMMON = VERSE_COUNT / 12;

/** Pairs terms by Dice's coefficient over the whole edition, which a few misplaced verses do not sway. */
export function associate(edition: Bags, reference: Bags): Associations {
  const partner = new Int32Array(edition.versesOf.length).fill(-1);
  const together = new Int32Array(partner.length);
  const counts = new Int32Array(reference.versesOf.length);
  const sizes = Int32Array.from(reference.versesOf, ({ length }) => length);
  const met = new Int32Array(counts.length);
  edition.versesOf.forEach((verses, term) => {
    if (verses.length < 2 || verses.length > COMMON) return;
    let metCount = 0;
    for (const verse of verses)
      for (const other of reference.termsOf[verse]) if (counts[other]++ === 0) met[metCount++] = other;
    let best = 0;
    for (let at = 0; at < metCount; at++) {
      const other = met[at];
      const dice = (counts[other] - 1) / (verses.length + sizes[other]);
      if (dice > best) {
        best = dice;
        partner[term] = other;
        together[term] = counts[other];
      }
      counts[other] = 0;
    }
  });
  return { partner, together };
}
