import { crc32 } from "node:zlib";
import type { Archive, Entry } from "@parms/archive";
import { analyserFor, type Word } from "@parms/nlp";
import { type Lists, PostingsWriter, packLists, type StringTable, stringTable, Vocabulary } from "@parms/ranking";
import type { Resources } from "../../data/resources.ts";
import { chooseLanguage } from "../languages.ts";
import { type FieldsPart, meanLength, saturated } from "../rank/fields.ts";
import { cacheKey } from "../shelf.ts";
import { mentionedNumbers, numberOf } from "./mentions.ts";

export const [TITLE, QUESTION, ANSWER] = [0, 1, 2];
/** BM25's k1 and b for each field. */
export const SATURATION = [
  [1, 0.6],
  [1.6, 0.8],
  [3, 0.8],
];

export interface EntriesPart extends FieldsPart {
  number: number;
  revision: string;
  usualLengths: number[];
  ids: StringTable;
  /** Each entry's id as a number, and the numbers that its answer mentions. */
  numbers: Uint32Array;
  mentions: Lists;
  /** A hash of each entry's first category, or 0. */
  categories: Uint32Array;
}

export function gistOf({ title, question }: Pick<Entry, "title" | "question">): string {
  return title && question ? `${title}\n${question}` : title || question;
}

/** The title is part of the question too. */
export function fieldsOf(entry: Entry): string[] {
  return [entry.title ?? "", gistOf(entry), entry.answer];
}

export function tellingText(entry: Entry): string {
  return `${gistOf(entry)}\n${entry.answer}`;
}

/** Rounded, so that a small edit of the first part leaves the others as they are. */
function rounded(length: number): number {
  return 1.2 ** Math.round(Math.log(Math.max(1, length)) / Math.log(1.2));
}

function indexPart(
  entries: Iterable<Entry>,
  languages: readonly string[],
  usual?: number[],
): Omit<EntriesPart, "number" | "revision"> {
  const vocabulary = new Vocabulary();
  const writers = SATURATION.map(() => new PostingsWriter());
  const seen = new Map<Word, { term: number; root: number }>();
  const [ids, mentions, categories]: [string[], number[][], number[]] = [[], [], []];
  let writer = writers[0];
  const count = (word: Word): void => {
    if (word.stop) return;
    let known = seen.get(word);
    if (!known) {
      known = { term: vocabulary.add(word.term), root: word.root ? vocabulary.add(word.root) : -1 };
      seen.set(word, known);
    }
    writer.add(known.term);
    if (known.root >= 0) writer.add(known.root);
  };
  for (const entry of entries) {
    const analyser = analyserFor(chooseLanguage(languages, tellingText(entry)));
    for (const [field, text] of fieldsOf(entry).entries()) {
      writer = writers[field];
      analyser.scan(text, count);
      writer.endDocument();
    }
    ids.push(entry.id);
    mentions.push(mentionedNumbers(entry.answer));
    categories.push(crc32(entry.categories[0] ?? ""));
  }
  const counts = writers.map((each) => each.finish());
  const usualLengths = usual ?? counts.map((field) => rounded(meanLength(field)));
  const weighed = SATURATION.map(([k1, b], field) => saturated(counts[field], usualLengths[field], k1, b));
  return {
    usualLengths,
    terms: vocabulary.toTable(),
    fields: weighed.map(([postings]) => postings),
    lengths: weighed.map(([, lengths]) => lengths),
    ids: stringTable(ids),
    numbers: Uint32Array.from(ids, numberOf),
    mentions: packLists(mentions),
    categories: Uint32Array.from(categories),
  };
}

/** The index of each part that has entries, from the cache unless the part has changed. */
export function indexedParts(resources: Resources, archive: Archive, languages: readonly string[]): EntriesPart[] {
  const parts: EntriesPart[] = [];
  const stored = archive.parts();
  const report = (done: number): void => {
    if (stored.length > 1)
      resources.options.onProgress?.({ task: `Indexing ${archive.name}`, done, total: stored.length });
  };
  let built = false;
  for (const [done, { part: number, revision }] of stored.entries()) {
    const usual = parts[0]?.usualLengths;
    const key = cacheKey(archive.name, `terms-${number}`, { revision, languages, usual, SATURATION });
    const part = resources.cache.get(key, () => {
      built = true;
      report(done);
      return { number, revision, ...indexPart(archive.entries(number), languages, usual) };
    });
    if (part.numbers.length > 0) parts.push(part);
  }
  if (built) report(stored.length);
  return parts;
}
