import { VERSE_COUNT, type VerseId } from "@parms/corpus";
import { alignWithMushaf } from "@parms/ontologies";
import { type Lists, packLists } from "@parms/ranking";
import { versesOf } from "../data/editions.ts";
import { type Column, column } from "../data/morphology.ts";
import { concepts, pronouns, QURANA } from "../data/ontologies.ts";
import { perEngine, type Resources } from "../data/resources.ts";
import { MUSHAF, type Span } from "../data/verse.ts";
import { ALIASES, buildDirectory, type Directory } from "./directory.ts";

/** What `fields` holds for each pronoun, in this order. */
const FIELDS = ["verse", "start", "end", "concept", "fromVerse", "from", "toVerse", "to"] as const;

/** `start` and `end` bound the pronoun's word. Its antecedent runs from an offset in one verse to one in another. */
export type PronounRow = Record<(typeof FIELDS)[number], number>;

/** In place of a concept or an antecedent. */
export const NONE = 0xffff;

/** QurAna, aligned with the mushaf: a row for each pronoun, in the mushaf's order. */
export interface PronounTable {
  /** The rows of verse `v` run from `firstRows[v]` to `firstRows[v + 1]`. */
  firstRows: Uint32Array;
  fields: Uint16Array;
  texts: Column;
  concepts: Directory;
  /** By concept: its pronouns' rows, and the number of verses that hold them. */
  mentions: Lists;
  verseCounts: Uint16Array;
}

type Place = Span & { verse: VerseId; text: string };

function build(resources: Resources): PronounTable {
  const mushaf = versesOf(resources, MUSHAF);
  const annotated = Array.from({ length: VERSE_COUNT }, (_, verse) => pronouns(resources)(verse));
  const places: Place[] = [];
  annotated.forEach(({ segments }, verse) => {
    const texts = segments.map(({ text }) => text);
    alignWithMushaf(mushaf[verse], texts).forEach(({ start, end }, at) => {
      places[segments[at].id] = { verse, start, end, text: texts[at] };
    });
  });
  const all = annotated.flatMap((verse) => verse.pronouns);
  // "null" is QurAna's name for a pronoun that means nothing in particular.
  const named = [...concepts(resources).values()].filter(({ english }) => english !== "null");
  const mentions = new Map(named.map(({ id }) => [id, [] as number[]]));
  for (const [row, { concept }] of all.entries()) mentions.get(concept)?.push(row);
  const rowsOf = ({ id }: { id: number }): number[] => mentions.get(id) ?? [];
  named.sort((a, b) => rowsOf(b).length - rowsOf(a).length || a.id - b.id);
  const conceptRows = new Map(named.map(({ id }, row) => [id, row]));

  const fields = all.flatMap(({ segment, antecedent, concept }) => {
    const { verse, start, end } = places[segment];
    // Eight antecedents are written from their end to their start.
    const [first, last] = antecedent?.toSorted((a, b) => a - b).map((id) => places[id]) ?? [];
    const span = first ? [first.verse, first.start, last.verse, last.end] : [NONE, 0, 0, 0];
    return [verse, start, end, conceptRows.get(concept) ?? NONE, ...span];
  });
  const verseOf = (row: number): VerseId => places[all[row].segment].verse;
  return {
    firstRows: packLists(annotated.map((verse) => verse.pronouns.map(({ segment }) => segment))).starts,
    fields: new Uint16Array(fields),
    texts: column(all.map(({ segment }) => places[segment].text)),
    concepts: buildDirectory(resources, named),
    mentions: packLists(named.map(rowsOf)),
    verseCounts: new Uint16Array(named.map((concept) => new Set(rowsOf(concept).map(verseOf)).size)),
  };
}

export const pronounTable = perEngine((resources): PronounTable => {
  resources.store.require(QURANA, "Studying pronouns and concepts");
  return resources.cache.get({ name: "study-pronouns", datasets: [...QURANA, MUSHAF, ALIASES] }, () =>
    build(resources),
  );
});

export function pronounRow({ fields }: PronounTable, row: number): PronounRow {
  const [verse, start, end, concept, fromVerse, from, toVerse, to] = fields.subarray(row * FIELDS.length);
  return { verse, start, end, concept, fromVerse, from, toVerse, to };
}
