import { existsSync, rmSync } from "node:fs";
import { ParmsError, quoted } from "@parms/common";
import {
  alignEditions,
  firstVerseOf,
  type Problem,
  referenceKey,
  refOf,
  SURA_COUNT,
  VERSE_COUNT,
  verseCountOf,
} from "@parms/corpus";
import { allDatasets } from "@parms/datasets";
import { analyserFor } from "@parms/nlp";
import { ownEditionFolder } from "../../data/editions.ts";
import type { Resources } from "../../data/resources.ts";
import type { Added, AddOptions, NewEdition } from "./index.ts";
import { misplacedVerses } from "./misplaced.ts";
import { readHeader, readUnits, writeCorpus } from "./store.ts";

export const QURAN = "quran";

const BASMALA = "بسم الله الرحمن الرحيم";
const MARKS = /[\p{M}\u0640]/gu;

/** The words of a text without their marks, and where each starts. */
function wordsOf(text: string): { word: string; start: number }[] {
  const words: { word: string; start: number }[] = [];
  analyserFor("").scan(text, (_, start, end) => {
    words.push({ word: text.slice(start, end).replace(MARKS, "").replaceAll("ٱ", "ا").toLowerCase(), start });
  });
  return words;
}

/** Tanzil's text files put the basmala before each first verse, of which it is no part. */
function dropBasmalas(verses: string[]): void {
  const openings = [verses[0], BASMALA].filter(Boolean).map(wordsOf);
  const firsts = Array.from({ length: SURA_COUNT - 1 }, (_, before) => firstVerseOf(before + 2)).filter(
    (verse) => verses[verse],
  );
  const cuts = firsts.flatMap((verse) => {
    const text = verses[verse];
    const words = wordsOf(text);
    const opening = openings.find(
      (own) => own.length > 0 && own.length < words.length && own.every(({ word }, at) => word === words[at].word),
    );
    // From the space before the next word, so that an opening bracket or quotation mark stays.
    return opening ? { verse, start: text.lastIndexOf(" ", words[opening.length].start) + 1 } : [];
  });
  if (2 * cuts.length >= firsts.length) for (const { verse, start } of cuts) verses[verse] = verses[verse].slice(start);
}

/** The file's text for each of the 6,236 verses. What may be under the wrong number is left out. */
function placeVerses(
  resources: Resources,
  edition: NewEdition,
  trustNumbers = false,
): { verses: string[]; problems: Problem[] } {
  const file = edition.path;
  const { units, problems } = alignEditions([edition]);
  const verses: string[] = Array(VERSE_COUNT).fill("");
  const doubtful = new Set<number>();
  for (const [ref, text] of units) {
    const [sura, aya] = (/^(\d+):(\d+)$/.exec(referenceKey(ref)) ?? []).slice(1).map(Number);
    const isSura = sura >= 1 && sura <= SURA_COUNT;
    if (isSura && aya >= 1 && aya <= verseCountOf(sura)) verses[firstVerseOf(sura) + aya - 1] = text;
    else problems.push({ kind: "unknown-reference", file, ref });
    // A sura with too many verses is numbered in another way, from some verse on.
    if (isSura && aya > verseCountOf(sura))
      for (let at = 0; at < verseCountOf(sura); at++) doubtful.add(firstVerseOf(sura) + at);
  }
  dropBasmalas(verses);
  if (!trustNumbers) for (const verse of misplacedVerses(resources, verses, edition.language)) doubtful.add(verse);
  const reported = new Set(problems.map(({ ref }) => referenceKey(ref)));
  verses.forEach((text, verse) => {
    const ref = refOf(verse);
    if (text ? doubtful.has(verse) : !reported.has(ref))
      problems.push({ kind: text ? "misplaced" : "missing", file, ref });
    if (doubtful.has(verse)) verses[verse] = "";
  });
  if (verses.some(Boolean)) return { verses, problems };
  throw new ParmsError(
    "invalid-input",
    `${file}: no row is a verse in the Hafs numbering, such as 2:255; the first is ${quoted(edition.rows[0].ref)}`,
  );
}

export function addQuranEditions(
  resources: Resources,
  editions: readonly NewEdition[],
  { replace, trustNumbers }: AddOptions,
): Added {
  const checked = editions.map((edition) => {
    const { title, language, path } = edition;
    const id = edition.id.startsWith(`${language}.`) ? edition.id : `${language}.${edition.id}`;
    if (allDatasets().some((dataset) => dataset.id === id))
      throw new ParmsError(
        "invalid-input",
        `${path}: PARMS has an edition called ${id}. Give yours another name with --id.`,
      );
    const { verses, problems } = placeVerses(resources, edition, trustNumbers);
    const folder = ownEditionFolder(resources, id);
    const previous = readHeader(folder);
    if (previous && !replace && readUnits(folder, previous).some(([, text], verse) => text !== verses[verse]))
      throw new ParmsError("invalid-input", `${path}: a different edition is called ${id}. Use --replace, or --id.`);
    return { about: { id, title, language }, verses, problems, folder, previous };
  });
  for (const { about, verses, folder, previous } of checked) {
    if (
      !writeCorpus(
        folder,
        [about],
        verses.map((text, verse) => [refOf(verse), text]),
        previous,
      )
    )
      throw new ParmsError("unavailable", `Another process has just changed ${about.id}. Add it again.`);
  }
  return {
    size: VERSE_COUNT,
    editions: checked.map(({ about, verses }) => ({ ...about, size: verses.filter(Boolean).length })),
    problems: checked.flatMap(({ problems }) => problems),
  };
}

export function removeQuranEdition(resources: Resources, id?: string): void {
  if (!id) throw new ParmsError("invalid-input", "Name the edition of the Quran to remove.");
  const folder = ownEditionFolder(resources, id);
  if (!existsSync(folder)) throw new ParmsError("not-found", `You have added no edition called ${quoted(id)}.`);
  rmSync(folder, { recursive: true });
}
