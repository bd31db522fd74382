import { lazy, memoise, ParmsError, quoted } from "@parms/common";
import { refOf, suraOf, VERSE_COUNT, type VerseId } from "@parms/corpus";
import { allDatasets, type Dataset } from "@parms/datasets";
import { type StringTable, stringAt, stringTable } from "@parms/ranking";
import { readCommentary } from "../data/ontologies.ts";
import { perEngine, type Resources } from "../data/resources.ts";
import type { Commentary, CommentarySource } from "./types.ts";

/** A commentary is cached in parts of this many verses, so that showing one verse reads little. */
const PART_VERSES = 128;
const KEPT_PARTS = 256;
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

/** Takes an id and a number, with a space between. The first miss writes every part of that commentary. */
const parts = perEngine((resources) => {
  const built = new Map<string, Part[]>();
  return memoise((name: string): Part => {
    const [id, number] = name.split(" ");
    const key = (part: number): { name: string; datasets: string[] } => ({
      name: `commentary/${id}-${part}`,
      datasets: [id],
    });
    const cached = built.get(id)?.[Number(number)] ?? resources.cache.read<Part>(key(Number(number)));
    if (cached) return cached;
    const texts = readCommentary(resources, id);
    const all = Array.from({ length: Math.ceil(VERSE_COUNT / PART_VERSES) }, (_, part) =>
      resources.cache.write(key(part), buildPart(texts, part)),
    );
    // Kept, since a folder that cannot be written would have each part parse the whole again.
    built.set(id, all);
    return all[Number(number)];
  }, KEPT_PARTS);
});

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
    const { passages, rows } = parts(resources)(`${id} ${Math.floor(verse / PART_VERSES)}`);
    const row = 3 * (verse % PART_VERSES);
    const [passage, first, last] = [rows[row], rows[row + 1], rows[row + 2]];
    const covers = first === last ? refOf(first) : `${refOf(first)}-${refOf(last).split(":")[1]}`;
    return { id, title, credit, language, covers, text: stringAt(passages, passage), note: notes };
  });
}
