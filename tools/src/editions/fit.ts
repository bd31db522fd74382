import { VERSE_COUNT } from "@parms/corpus";
import { analyserFor } from "@parms/nlp";
import { associate, type Bags, bagsOf, bagsOfAnyLanguage } from "./associations.ts";

/** The Arabic text and a sound English translation, against which every edition is judged. */
export interface Reference extends Bags {
  lengths: number[];
}

export function referenceOf(arabic: readonly string[], english: readonly string[]): Reference {
  const analyser = analyserFor("ar");
  const rootsIn = (text: string): string[] => {
    const roots: string[] = [];
    analyser.scan(text, ({ root, term }) => roots.push(root ?? term));
    return roots;
  };
  const termsOf = (verse: number): string[] => [...rootsIn(arabic[verse]), ...analyserFor("en").terms(english[verse])];
  return { ...bagsOf(termsOf), lengths: arabic.map(logLength) };
}

/** How many places a text may have moved. */
export const REACH = 5;
export const WIDTH = 2 * REACH + 1;

/** Words of one verse are far from independent, so their evidence is discounted. */
const WORD_WEIGHT = 0.5;
const MOST_LENGTH_PENALTY = 4;
const CUT_SHORT = 0.3;

const logLength = (text: string): number => Math.log(text.length + 10);
const middle = (values: number[]): number => Float64Array.from(values).sort()[values.length >> 1];

/**
 * How well each text fits each verse near it, as a log-likelihood from its length and its words.
 * The entry for the text at `place` and the verse `place + offset` is at `place * WIDTH + REACH + offset`.
 */
export function fitNearby(verses: readonly string[], reference: Reference): Float32Array {
  const fits = new Float32Array(VERSE_COUNT * WIDTH);
  addLengths(fits, verses, reference);
  addWords(fits, bagsOfAnyLanguage(verses), reference);
  return fits;
}

/** The verses whose text is a small fraction of the length that the Arabic leads one to expect. */
export function findCutShort(verses: readonly string[], { lengths }: Reference): number[] {
  const ratios = verses.map((text, verse) => logLength(text) - lengths[verse]);
  const least = middle(ratios) + Math.log(CUT_SHORT);
  return ratios.flatMap((ratio, verse) =>
    verses[verse] && (ratio < least || !/\p{L}/u.test(verses[verse])) ? verse : [],
  );
}

function addLengths(fits: Float32Array, verses: readonly string[], { lengths }: Reference): void {
  const own = verses.map(logLength);
  const ratio = middle(own.map((length, place) => length - lengths[place]));
  const spread = 2 * middle(own.map((length, place) => Math.abs(length - lengths[place] - ratio)));
  for (let place = 0; place < VERSE_COUNT; place++) {
    for (let column = 0; column < WIDTH; column++) {
      const expected = lengths[place + column - REACH];
      const deviation = (own[place] - expected - ratio) / spread;
      fits[place * WIDTH + column] =
        expected === undefined ? -Infinity : -Math.min(deviation ** 2 / 2, MOST_LENGTH_PENALTY);
    }
  }
}

function addWords(fits: Float32Array, edition: Bags, reference: Reference): void {
  const { partner, together } = associate(edition, reference);
  /** For each term of the reference, a bit for each verse within reach that has it. */
  const nearby = new Int32Array(reference.versesOf.length);
  for (let place = 0; place < VERSE_COUNT; place++) {
    const window = Array.from({ length: WIDTH }, (_, column) => reference.termsOf[place + column - REACH] ?? []);
    for (let column = 0; column < WIDTH; column++) for (const other of window[column]) nearby[other] |= 1 << column;
    // Many terms can share one partner, as the pieces of a Thai word do. Only the strongest counts.
    const strongest = new Map<number, number>();
    for (const term of edition.termsOf[place]) {
      const other = partner[term];
      if (other < 0 || nearby[other] === 0) continue;
      // The verse itself is left out of the count, or a misplaced text would vouch for its wrong place.
      const shared = together[term] - ((nearby[other] >> REACH) & 1);
      if (shared < 2) continue;
      const given = (shared - 1) / (edition.versesOf[term].length + 1);
      const chance = reference.versesOf[other].length / VERSE_COUNT + 0.01;
      if (given <= chance) continue;
      const evidence = WORD_WEIGHT * Math.log((given * (1 - chance)) / (chance * (1 - given)));
      strongest.set(other, Math.max(evidence, strongest.get(other) ?? 0));
    }
    for (const [other, evidence] of strongest) {
      for (let column = 0; column < WIDTH; column++) {
        if ((nearby[other] >> column) & 1) fits[place * WIDTH + column] += evidence;
      }
    }
    for (const terms of window) for (const other of terms) nearby[other] = 0;
  }
}
