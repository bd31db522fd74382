import { lazy, ParmsError, quoted } from "@parms/common";
import { refOf, suraOf, VERSE_COUNT, type VerseId } from "@parms/corpus";
import { allDatasets, type Dataset } from "@parms/datasets";
import { type StringTable, stringAt, stringTable } from "@parms/ranking";
import type { CacheKey } from "../data/cache.ts";
import { readCommentary } from "../data/ontologies.ts";
import { perEngine, perEngineAndKey, type Resources } from "../data/resources.ts";
import type { Commentary, CommentarySource } from "./types.ts";

/** A commentary is cached in parts of this many verses, so that showing one verse reads little. */
const PART_VERSES = 128;
const DEFAULT_LANGUAGES = ["en", "ar"];

interface Part {
  passages: StringTable;
  /** For each verse: its passage's number in this part, and the first and last verse that the passage covers. */
  rows: Uint16Array;
}

const published = lazy(() => allDatasets().filter(({ kind, modelWritten }) => kind === "commentary" && !modelWritten));

function buildPart(texts: readonly string[], part: number): Part {
  const passages: string[] = [];
  const rows: number[] = [];
  const end = Math.min(VERSE_COUNT, (part + 1) * PART_VERSES);
  for (let verse = part * PART_VERSES; verse < end; ) {
    const text = texts[verse];
    const shares = (other: VerseId): boolean => text !== "" && texts[other] === text && suraOf(other) === suraOf(verse);
    let [first, last] = [verse, verse];
    while (shares(first - 1)) first--;
    while (shares(last + 1)) last++;
    for (; verse <= last && verse < end; verse++) rows.push(passages.length, first, last);
    passages.push(text);
  }
  return { passages: stringTable(passages), rows: new Uint16Array(rows) };
}

const loadedParts = perEngineAndKey((_, _id: string): Part[] => []);

/** The first miss parses the commentary and writes all its parts. */
function partOf(resources: Resources, id: string, number: number): Part {
  const parts = loadedParts(resources, id);
  if (parts[number]) return parts[number];
  const key = (part: number): CacheKey => ({ name: `commentary/${id}-${part}`, datasets: [id] });
  const cached = resources.cache.read<Part>(key(number));
  if (cached) parts[number] = cached;
  else {
    const texts = readCommentary(resources, id);
    for (let part = 0; part * PART_VERSES < VERSE_COUNT; part++)
      parts[part] = resources.cache.write(key(part), buildPart(texts, part));
  }
  return parts[number];
}

const installed = perEngine((resources) => new Set(published().filter((each) => resources.store.holds(each))));

function chooseCommentaries(resources: Resources, names: readonly string[]): Dataset[] {
  const chosen = names.flatMap((name) => {
    const wanted = name.toLowerCase();
    const fitting = published().filter(
      ({ id, language }) => id === wanted || language === wanted || id === `tafsir.${wanted}`,
    );
    if (fitting.length === 0) {
      const ids = published().map(({ id }) => id);
      throw new ParmsError("not-found", `No commentary is called ${quoted(name)}. There are: ${ids.join(", ")}.`);
    }
    const held = fitting.filter((each) => installed(resources).has(each));
    if (held.length > 0) return held;
    const ids = fitting.map(({ id }) => id);
    resources.store.require(ids, "This commentary");
    return fitting;
  });
  return [...new Set(chosen)];
}

const byDefault = perEngine((resources) =>
  DEFAULT_LANGUAGES.flatMap((wanted) => [...installed(resources)].filter(({ language }) => language === wanted)),
);

export function commentaries(resources: Resources): CommentarySource[] {
  return published().map((dataset) => {
    const { id, title, credit, language = "" } = dataset;
    return { id, title, credit, language, installed: installed(resources).has(dataset) };
  });
}

export function commentaryOn(resources: Resources, verse: VerseId, names: readonly string[] = []): Commentary[] {
  const chosen = names.length > 0 ? chooseCommentaries(resources, names) : byDefault(resources);
  return chosen.map(({ id, title, credit, language = "", notes }) => {
    const { passages, rows } = partOf(resources, id, Math.floor(verse / PART_VERSES));
    const row = 3 * (verse % PART_VERSES);
    const [passage, first, last] = [rows[row], rows[row + 1], rows[row + 2]];
    const covers = first === last ? refOf(first) : `${refOf(first)}-${refOf(last).split(":")[1]}`;
    return { id, title, credit, language, covers, text: stringAt(passages, passage), note: notes };
  });
}
