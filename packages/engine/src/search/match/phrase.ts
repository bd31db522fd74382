import type { VerseId } from "@parms/corpus";
import type { SearchedText } from "../text/searched-text.ts";
import type { WordSet } from "../text/word-set.ts";
import { type Grade, gradeOf, NO_MATCH, tierOf } from "./grade.ts";
import { entries, type Found, forgetEntries, type Marks, type Matcher } from "./matcher.ts";

/** The positions and kinds that the latest `test` of any phrase found. */
export const latest = { count: 0, positions: [] as number[], kinds: [] as number[] };

/** A verse that is about little else comes first. */
function gradeIn(length: number, kind: number, occurrences: number): Grade {
  return gradeOf(kind, ((4 * length) / occurrences) | 0, occurrences);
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
    const { places, verses: verseAt, verseStarts } = this.text.index;
    const { starts, items } = places;
    const last = this.sets.length - 1;
    const anchor = this.#anchor;
    const { words, kinds } = this.sets[anchor];
    const verses: VerseId[] = [];
    // Until the end, each is a number of occurrences above a kind.
    const grades: Grade[] = [];
    for (let each = 0; each < words.length; each++) {
      for (let at = starts[words[each]], end = starts[words[each] + 1]; at < end; at++) {
        const verse = verseAt[items[at]];
        let kind = kinds[each];
        if (last > 0) {
          const start = items[at] - anchor;
          kind = start >= verseStarts[verse] && start + last < verseStarts[verse + 1] ? this.#kindFrom(start) : 0;
          if (kind === 0) continue;
        }
        const entry = entries[verse] - 1;
        if (entry < 0) {
          entries[verse] = verses.push(verse);
          grades.push(16 | kind);
          continue;
        }
        const known = grades[entry] & 15;
        if (tierOf(kind) === tierOf(known)) grades[entry] += 16 - known + Math.min(kind, known);
        else if (kind < known) grades[entry] = 16 | kind;
      }
    }
    for (let entry = 0; entry < verses.length; entry++) {
      const length = verseStarts[verses[entry] + 1] - verseStarts[verses[entry]];
      grades[entry] = gradeIn(length, grades[entry] & 15, grades[entry] >> 4);
    }
    forgetEntries(verses);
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
