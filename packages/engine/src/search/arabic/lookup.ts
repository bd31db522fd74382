import { idOf, stringAt } from "@parms/ranking";
import { KIND } from "../match/grade.ts";
import type { Reach } from "../text/searched-text.ts";
import type { WordGroups } from "../text/text-index.ts";
import { WordSet } from "../text/word-set.ts";
import { ENTRY_BITS, lightStem, MUSHAF_SPELLING, PREFIXED, type QuranIndex, SUFFIXED } from "./quran-index.ts";
import {
  AS_IN_MUSHAF,
  HAMZA_OMITTED,
  hasVowels,
  isFromMushaf,
  keyOf,
  LOOK_ALIKE,
  lettersOf,
  likeness,
  OTHER_VOWELS,
  SAME,
  vowelTest,
} from "./spelling.ts";

/** The entries that a typed word leads to, each with how near its spelling is. */
export interface Candidates {
  letters: string;
  entries: number[];
  distances: number[];
  /** The distance of the word that was meant: the nearest that stands alone, or else the nearest. */
  meant: number;
}

const NONE = 2 * OTHER_VOWELS;

/** Whether the Quran has the word, with the vowels that were typed. */
export const isKnown = ({ meant }: Candidates): boolean => meant < OTHER_VOWELS;

/** The spellings that have the same key as some letters, each with its likeness to them. */
function spellingsLike({ keys, spellings }: QuranIndex, letters: string): [spelling: number, likeness: number][] {
  const found: [number, number][] = [];
  const { starts, items } = keys.members;
  // Persian and Urdu write the ta marbuta as ت.
  for (const typed of letters.endsWith("ت") ? [letters, `${letters.slice(0, -1)}ة`] : [letters]) {
    const key = idOf(keys.names, keyOf(typed));
    for (let at = starts[key]; key >= 0 && at < starts[key + 1]; at++) {
      const written = stringAt(spellings, items[at]);
      if (typed === letters) found.push([items[at], likeness(letters, written)]);
      else if (written.endsWith("ة")) found.push([items[at], LOOK_ALIKE]);
    }
  }
  return found;
}

export function candidatesFor(quran: QuranIndex, typed: string): Candidates {
  const letters = lettersOf(typed);
  const found: Candidates = { letters, entries: [], distances: [], meant: NONE };
  const spellings = spellingsLike(quran, letters);
  const marked = letters !== typed && spellings.length > 0;
  const agrees = marked && hasVowels(typed) ? vowelTest(typed) : undefined;
  const pasted = marked && isFromMushaf(typed);
  const { starts, items } = quran.entries;
  let nearest = NONE;
  let isPrefixed = false;
  for (const [spelling, own] of spellings) {
    for (let at = starts[spelling]; at < starts[spelling + 1]; at++) {
      const entry = items[at];
      let distance = entry & MUSHAF_SPELLING && !pasted ? Math.max(own, AS_IN_MUSHAF) : own;
      if (agrees && !agrees(stringAt(quran.vowels, entry >> ENTRY_BITS))) distance += OTHER_VOWELS;
      found.entries.push(entry);
      found.distances.push(distance);
      nearest = Math.min(nearest, distance);
      if (!(entry & (PREFIXED | SUFFIXED))) found.meant = Math.min(found.meant, distance);
      else if (distance === SAME && !(entry & SUFFIXED)) isPrefixed = true;
    }
  }
  // The very spelling behind a prefix beats another word standing alone: الكتب is للكتب before it is ٱلۡكِتَٰب.
  if (found.meant >= (isPrefixed ? AS_IN_MUSHAF : OTHER_VOWELS)) found.meant = nearest;
  return found;
}

/** Adds the words that were meant, and then those with the `allowed` affixes. */
function addMeant(set: WordSet, { entries, distances, meant }: Candidates, allowed: number, kind?: number): void {
  for (const affixed of [false, true]) {
    for (let at = 0; at < entries.length; at++) {
      const affixes = entries[at] & (PREFIXED | SUFFIXED);
      if (distances[at] <= meant && affixed === (affixes !== 0) && (affixes & ~allowed) === 0)
        set.add(entries[at] >> ENTRY_BITS, kind ?? (affixed ? KIND.affix : KIND.exact));
    }
  }
}

/** The groups, such as lemmas, that words belong to. */
export function groupsOf({ groupOf }: WordGroups, words: readonly number[]): number[] {
  const groups: number[] = [];
  for (const word of words) if (groupOf[word] >= 0 && !groups.includes(groupOf[word])) groups.push(groupOf[word]);
  return groups;
}

/** Adds the word without a particle that was typed with it, since people misremember those. */
function addUnprefixed(quran: QuranIndex, set: WordSet, letters: string, meant: readonly number[]): void {
  if (letters.length < 3 || !"وفبلك".includes(letters[0])) return;
  const host = candidatesFor(quran, letters.slice(1));
  // A word that the Quran has must be one of the host's, or its first letter is its own.
  if (meant.length === 0 || host.entries.some((entry) => entry >> ENTRY_BITS === meant[0]))
    addMeant(set, host, PREFIXED, KIND.stem);
}

/** The words of the Quran that a typed word stands for. A quoted one may have only the affixes in `quotedAffixes`. */
export function wordsFor(quran: QuranIndex, candidates: Candidates, reach: Reach, quotedAffixes = 0): WordSet {
  const set = new WordSet(quran.index);
  const { letters, entries, meant } = candidates;
  const allowed = reach === "quoted" || reach === "lenient" ? quotedAffixes : PREFIXED | SUFFIXED;
  addMeant(set, candidates, allowed);
  if (reach === "quoted") return set;
  if (reach === "literal" && set.size > 0) {
    // Most people leave hamzas out, even where that makes another word.
    if (meant < HAMZA_OMITTED) addMeant(set, { ...candidates, meant: HAMZA_OMITTED }, allowed, KIND.spelling);
    return set;
  }

  // Its relatives are those of the bare word, as a guess at affixes may be wrong.
  const bare = set.kinds.lastIndexOf(KIND.exact) + 1;
  let seeds = set.words.slice(0, bare || undefined);
  for (const entry of entries) {
    if ((entry & (PREFIXED | SUFFIXED) & ~allowed) === 0) set.add(entry >> ENTRY_BITS, KIND.spelling);
  }
  const common = bare > 0 ? quran.commonSpellings[seeds[0]] : -1;
  if (bare > 0 && common !== idOf(quran.spellings, letters))
    addMeant(set, candidatesFor(quran, stringAt(quran.spellings, common)), allowed, KIND.spelling);
  if (reach === "lenient") return set;

  const { grammar, stems } = quran;
  if (!grammar || seeds.length === 0) {
    addUnprefixed(quran, set, letters, seeds);
    const stem = seeds.length > 0 ? stems.groupOf[seeds[0]] : idOf(stems.names, lightStem(letters));
    if (!grammar || set.size === 0) set.addGroup(stems, stem, KIND.stem);
    seeds = [...set.words];
  }
  if (!grammar) return set;
  // The particle ما is no relative of مال, though the mushaf once writes ما لـ so.
  const rooted = seeds.filter((word) => grammar.roots.groupOf[word] >= 0);
  if (rooted.length > 0) seeds = rooted;
  for (const lemma of groupsOf(grammar.lemmas, seeds)) set.addGroup(grammar.lemmas, lemma, KIND.lemma);
  for (const root of groupsOf(grammar.roots, seeds)) set.addGroup(grammar.roots, root, KIND.root);
  return set;
}
