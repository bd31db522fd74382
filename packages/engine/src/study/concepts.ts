import { refOf, type VerseId } from "@parms/corpus";
import { stringAt } from "@parms/ranking";
import { versesOf } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import { MUSHAF, presentVerse } from "../data/verse.ts";
import { lookUp, searchDirectory } from "./directory.ts";
import { listAt } from "./lists.ts";
import { NONE, type PronounTable, pronounRow, pronounTable } from "./pronoun-table.ts";
import { readPage } from "./request.ts";
import type { ConceptResult, ConceptSummary, ConcordanceLine, PageOptions, Quotation, VersePronoun } from "./types.ts";

const DEFAULT_LINES = 20;
/** How many words of its verse stand on each side of a concordance line's pronoun. */
const WORDS_AROUND = 5;

function summarise({ concepts, mentions, verseCounts }: PronounTable, row: number): ConceptSummary {
  return {
    id: concepts.ids[row],
    english: stringAt(concepts.english, row),
    arabic: stringAt(concepts.arabic, row),
    pronouns: mentions.starts[row + 1] - mentions.starts[row],
    verses: verseCounts[row],
  };
}

function presentPronoun(resources: Resources, row: number): VersePronoun {
  const table = pronounTable(resources);
  const mushaf = versesOf(resources, MUSHAF);
  const quote = (verse: VerseId, start: number, end: number): Quotation => {
    return { ref: refOf(verse), start, end, text: mushaf[verse].slice(start, end) };
  };
  const { verse, start, end, concept, fromVerse, from, toVerse, to } = pronounRow(table, row);
  const antecedent: Quotation[] = [];
  for (let at = fromVerse; at <= toVerse; at++) {
    antecedent.push(quote(at, at === fromVerse ? from : 0, at === toVerse ? to : mushaf[at].length));
  }
  return {
    text: stringAt(table.texts.names, table.texts.ids[row]),
    word: quote(verse, start, end),
    antecedent,
    concept: concept === NONE ? undefined : summarise(table, concept),
  };
}

export function pronounsOf(resources: Resources, verse: VerseId): VersePronoun[] {
  const { firstRows } = pronounTable(resources);
  const pronouns: VersePronoun[] = [];
  for (let row = firstRows[verse]; row < firstRows[verse + 1]; row++) pronouns.push(presentPronoun(resources, row));
  return pronouns;
}

export function listConcepts(resources: Resources, query = ""): ConceptSummary[] {
  const table = pronounTable(resources);
  const rows = query.trim() === "" ? [...table.concepts.ids.keys()] : searchDirectory(table.concepts, query);
  return rows.map((row) => summarise(table, row));
}

/** The few words on each side of a word, with the spaces between. */
function surroundings(text: string, { start, end }: Quotation): { before: string; after: string } {
  let [from, to] = [start, end];
  for (let word = 0; word < WORDS_AROUND; word++) {
    from = text.lastIndexOf(" ", from - 2) + 1;
    to = text.indexOf(" ", to + 1) + 1 || text.length + 1;
    to--;
  }
  return { before: text.slice(from, start), after: text.slice(end, to) };
}

export function concordance(resources: Resources, nameOrId: string | number, options: PageOptions = {}): ConceptResult {
  const { offset, end, edition } = readPage(resources, options, DEFAULT_LINES);
  const table = pronounTable(resources);
  const [concept, ...others] = lookUp(table.concepts, nameOrId, "concept");
  const rows = listAt(table.mentions, concept);
  const lines = Array.from(rows.subarray(offset, end), (row): ConcordanceLine => {
    const pronoun = presentPronoun(resources, row);
    const verse = presentVerse(resources, pronounRow(table, row).verse, edition);
    return Object.assign(pronoun, surroundings(verse.arabic, pronoun.word), { verse });
  });
  return {
    concept: summarise(table, concept),
    others: others.map((other) => summarise(table, other)),
    total: rows.length,
    offset,
    lines,
  };
}
