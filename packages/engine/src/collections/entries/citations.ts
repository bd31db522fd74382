import { type Archive, collectionKind, collectionNames } from "@parms/archive";
import { ParmsError, quoted } from "@parms/common";
import { findReference, refOf, type VerseId } from "@parms/corpus";
import { type Postings, PostingsWriter } from "@parms/ranking";
import { checkTop } from "../../ask/limits.ts";
import { perEngine, type Resources } from "../../data/resources.ts";
import { openArchive } from "../archives/open.ts";
import { cacheKey } from "../shelf.ts";
import type { CitingEntries, CitingEntry, CitingOptions, VerseCitation } from "../types.ts";
import { versesCitedIn } from "./cited.ts";

/** For each verse, the entries of one part that cite it, and where their first citation of it ends. */
interface Cited {
  revision: string;
  keys: Uint32Array;
  verses: Postings;
}

const LEAD_UP = 240;
const MOST_ENTRIES = 1000;

export function citationsIn(answer: string): VerseCitation[] {
  return versesCitedIn(answer).map(({ verses, start, end }) => ({ refs: verses.map(refOf), start, end }));
}

function indexCitations(archive: Archive, part: number, revision: string): Cited {
  const writer = new PostingsWriter();
  const keys: number[] = [];
  for (const { key, answer } of archive.entries(part)) {
    const citations = versesCitedIn(answer).flatMap(({ verses, end }) => verses.map((verse) => [verse, end] as const));
    for (const [verse, end] of new Map(citations.reverse())) writer.add(verse, end);
    writer.endDocument();
    keys.push(key);
  }
  return { revision, keys: Uint32Array.from(keys), verses: writer.finish() };
}

const loaded = perEngine(() => new Map<string, Cited>());

function keysCiting(resources: Resources, archive: Archive, verses: readonly VerseId[]): [key: number, end: number][] {
  const parts = archive.parts();
  const found = new Map<number, number>();
  for (const [done, { part, revision }] of parts.entries()) {
    const key = cacheKey(archive.name, `citations-${part}`, revision);
    let cited = loaded(resources).get(key.name);
    if (cited?.revision !== revision) {
      cited = resources.cache.get(key, () => {
        const progress = { task: `Finding the verses that ${archive.name} cites`, total: parts.length };
        resources.options.onProgress?.({ ...progress, done });
        const made = indexCitations(archive, part, revision);
        resources.options.onProgress?.({ ...progress, done: done + 1 });
        return made;
      });
      loaded(resources).set(key.name, cited);
    }
    const { starts, documents, values } = cited.verses;
    for (const verse of verses)
      for (let at = starts[verse]; at < starts[verse + 1]; at++) found.set(cited.keys[documents[at]], values[at]);
  }
  return [...found];
}

function excerptOf(answer: string, end: number): string {
  return end <= LEAD_UP ? answer.slice(0, end) : answer.slice(end - LEAD_UP, end).replace(/^\S*\s/, "…");
}

export function entriesCiting(
  resources: Resources,
  ref: string,
  { collection, top = 20, offset = 0 }: CitingOptions = {},
): CitingEntries {
  const verses = findReference(ref)?.verses;
  if (!verses) throw new ParmsError("invalid-input", `${quoted(ref)} is not a reference such as 2:255.`);
  checkTop(top, MOST_ENTRIES);
  if (!Number.isInteger(offset) || offset < 0)
    throw new ParmsError("invalid-input", `The offset must be a whole number, not ${offset}.`);
  const { home } = resources.store;
  const names = collection
    ? [collection]
    : collectionNames(home).filter((name) => collectionKind(home, name) === "archive");
  const found = names.flatMap((name) => {
    const archive = openArchive(resources, name);
    return keysCiting(resources, archive, verses).map(([key, end]) => ({ archive, key, end }));
  });
  const entries = found.slice(offset, offset + top).flatMap(({ archive, key, end }): CitingEntry[] => {
    const entry = archive.at(key);
    if (!entry) return [];
    const { key: _key, answer, ...fields } = entry;
    return [{ collection: archive.name, ...fields, excerpt: excerptOf(answer, end) }];
  });
  return { ref: verses.length === 1 ? refOf(verses[0]) : ref, total: found.length, entries };
}
