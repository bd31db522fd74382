import type { VerseId } from "@parms/corpus";
import { APART, type Grade, gradeOf, KIND, kindOf, NO_MATCH, occurrencesOf } from "./grade.ts";
import { entries, type Found, keepMatching, type Marks, type Matcher } from "./matcher.ts";
import { latest, type Phrase } from "./phrase.ts";

/** A chain of the query's words that stand in a row: its length, above how close its loosest word is. */
const chainOf = (length: number, kind: number): number => (length << 4) | (15 - kind);

/** Reading a verse for a word costs about as much as listing this many of its occurrences. */
const LOOKUP_RATIO = 8;

/** A longer fragment is told by its words alone, and reading a verse again for each repeat would only cost time. */
const LONGEST_WITH_REPEATS = 32;

// The chains that end with the last word and with this one, and the position after each.
let before = { chains: [] as number[], ends: [] as number[] };
let now = { chains: [] as number[], ends: [] as number[] };

/** Words that must all be in a verse. Those that have them in a row, as they were typed, come first. */
export class Fragment implements Matcher {
  readonly cost: number;
  readonly #parts: readonly Phrase[];
  readonly #rarest: Phrase;
  /** Whether each part was typed before, and is not to be counted again. */
  readonly #repeats: boolean[];

  constructor(parts: readonly Phrase[]) {
    const repeats = parts.map((part, at) => parts.findIndex((other) => other.isLike(part)) < at);
    const isLong = parts.length > LONGEST_WITH_REPEATS;
    this.#parts = isLong ? parts.filter((_, at) => !repeats[at]) : parts;
    this.#repeats = isLong ? this.#parts.map(() => false) : repeats;
    this.#rarest = parts.reduce((rarest, part) => (part.cost < rarest.cost ? part : rarest));
    this.cost = this.#rarest.cost;
  }

  all(): Found {
    // The rarer words turn most verses away.
    let { verses } = this.#rarest.all();
    for (const part of this.#parts.toSorted((a, b) => a.cost - b.cost).slice(1, 3)) {
      if (part.cost > LOOKUP_RATIO * verses.length) break;
      const holders = part.all().verses;
      for (const verse of holders) entries[verse] = 1;
      verses = verses.filter((verse) => entries[verse] === 1);
      for (const verse of holders) entries[verse] = 0;
    }
    return keepMatching(this, verses);
  }

  test(verse: VerseId, marks?: Marks): Grade {
    if (marks && this.#parts.some((part) => part.test(verse) === NO_MATCH)) return NO_MATCH;
    const parts = this.#parts;
    let loosest = 0;
    let occurrences = 0;
    let longest = 0;
    let chainsBefore = 0;
    for (let at = 0; at < parts.length; at++) {
      const grade = parts[at].test(verse, this.#repeats[at] ? undefined : marks);
      if (grade === NO_MATCH) return NO_MATCH;
      loosest = Math.max(loosest, kindOf(grade));
      if (!this.#repeats[at]) occurrences += occurrencesOf(grade);
      let chains = 0;
      for (let each = 0, link = 0; each < latest.count; each++) {
        const kind = latest.kinds[each];
        if (kind > KIND.spelling && kind > kindOf(grade)) continue;
        const start = latest.positions[each];
        while (link < chainsBefore && before.ends[link] < start) link++;
        const joined = link < chainsBefore && before.ends[link] === start ? before.chains[link] : 15;
        const chain = chainOf((joined >> 4) + 1, Math.max(kind, 15 - (joined & 15)));
        now.chains[chains] = chain;
        now.ends[chains++] = start + parts[at].sets.length;
        longest = Math.max(longest, chain);
      }
      const spare = before;
      before = now;
      now = spare;
      chainsBefore = chains;
    }
    const { verseStarts } = this.#rarest.text.index;
    const strays = parts.length - (longest >> 4);
    const kind = strays === 0 ? 15 - (longest & 15) : loosest;
    const distance = 128 * Math.min(strays, 7) + Math.min(verseStarts[verse + 1] - verseStarts[verse], 127);
    return (strays > 0 || kind > KIND.stem ? APART : 0) | gradeOf(kind, distance, occurrences);
  }
}
