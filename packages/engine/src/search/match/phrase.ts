import { VERSE_COUNT, type VerseId } from "@parms/corpus";
import type { SearchedText } from "../text/searched-text.ts";
import type { WordSet } from "../text/word-set.ts";
import { type Grade, gradeOf, NO_MATCH, tierOf } from "./grade.ts";
import { entries, type Found, keepMatching, type Marks, type Matcher } from "./matcher.ts";

/** The positions and kinds that the latest `test` of any phrase found. */
export const latest = { count: 0, positions: [] as number[], kinds: [] as number[] };

/** The verses that a word was met in, and for each its occurrences above its kind. */
const met = new Int32Array(VERSE_COUNT);
const tallies = new Int32Array(VERSE_COUNT);

/** A verse that is about little else comes first. */
function gradeIn(length: number, kind: number, occurrences: number): Grade {
  return gradeOf(kind, occurrences === 1 ? 4 * length : ((4 * length) / occurrences) | 0, occurrences);
}

/** Words in a row; a single word is the shortest phrase. */
export class Phrase implements Matcher {
  readonly cost: number;
  readonly text: SearchedText;
  readonly sets: readonly WordSet[];
  /** The place in the phrase of its rarest word, by which it is looked for. */
  readonly #anchor: number = 0;

  constructor(text: SearchedText, sets: readonly WordSet[]) {
    this.text = text;
    this.sets = sets;
    for (let at = 1; at < sets.length; at++) if (sets[at].size < sets[this.#anchor].size) this.#anchor = at;
    this.cost = sets[this.#anchor].size;
  }

  isLike({ sets }: Phrase): boolean {
    const same = (set: WordSet, at: number): boolean =>
      set.size === sets[at].size && set.words[0] === sets[at].words[0];
    return sets.length === this.sets.length && this.sets.every(same);
  }

  /** The loosest kind among the phrase's words if it starts at `start`, or 0. */
  #kindFrom(start: number): number {
    const { words } = this.text.index;
    if (start < 0 || start + this.sets.length > words.length) return 0;
    let loosest = 0;
    for (let at = 0; at < this.sets.length; at++) {
      const kind = this.sets[at].table()[words[start + at]];
      if (kind === 0) return 0;
      if (kind > loosest) loosest = kind;
    }
    return loosest;
  }

  /** Where the phrase starts, be it within a verse or across several. */
  starts(): number[] {
    const { starts, items } = this.text.index.places;
    const found: number[] = [];
    for (const word of this.sets[this.#anchor].words) {
      for (let at = starts[word]; at < starts[word + 1]; at++) {
        if (this.#kindFrom(items[at] - this.#anchor) !== 0) found.push(items[at] - this.#anchor);
      }
    }
    return found;
  }

  all(): Found {
    if (this.sets.length === 1) return this.#allOfWord();
    const { verses } = this.text.index;
    return keepMatching(this, new Set(this.starts().map((start) => verses[start])));
  }

  #allOfWord(): Found {
    const { places, placeVerses } = this.text.index;
    const { starts } = places;
    const { words, kinds } = this.sets[0];
    let count = 0;
    // The closest kinds come first, so a verse's first word gives it its kind.
    for (let each = 0; each < words.length; each++) {
      const kind = kinds[each];
      const tier = tierOf(kind);
      for (let at = starts[words[each]], end = starts[words[each] + 1]; at < end; at++) {
        const verse = placeVerses[at] & 0xffff;
        const entry = entries[verse];
        if (entry === 0) {
          met[count] = placeVerses[at];
          tallies[count] = 16 | kind;
          entries[verse] = ++count;
        } else if (tierOf(tallies[entry - 1] & 15) === tier) tallies[entry - 1] += 16;
      }
    }
    const verses: VerseId[] = Array(count);
    const grades: Grade[] = Array(count);
    for (let at = 0; at < count; at++) {
      entries[met[at] & 0xffff] = 0;
      verses[at] = met[at] & 0xffff;
      grades[at] = gradeIn(met[at] >> 16, tallies[at] & 15, tallies[at] >> 4);
    }
    return { verses, grades };
  }

  test(verse: VerseId, marks?: Marks): Grade {
    const { words, verseStarts, starts, ends } = this.text.index;
    const last = this.sets.length - 1;
    const anchor = this.#anchor;
    const { positions, kinds } = latest;
    let table = this.sets[anchor].table();
    let count = 0;
    let best = 15;
    for (let start = verseStarts[verse], end = verseStarts[verse + 1] - last; start < end; start++) {
      let kind = table[words[start + anchor]];
      if (kind === 0) continue;
      if (last > 0) {
        kind = this.#kindFrom(start);
        table = this.sets[anchor].table();
        if (kind === 0) continue;
      }
      positions[count] = start;
      kinds[count++] = kind;
      if (kind < best) best = kind;
    }
    latest.count = count;
    if (count === 0) return NO_MATCH;
    const spans = marks && (this.text.side === "arabic" ? marks.arabic : marks.translation);
    let occurrences = 0;
    for (let at = 0; at < count; at++) {
      if (tierOf(kinds[at]) !== tierOf(best)) continue;
      occurrences++;
      spans?.push({ start: starts[positions[at]], end: ends[positions[at] + last] });
    }
    return gradeIn(verseStarts[verse + 1] - verseStarts[verse], best, occurrences);
  }
}
