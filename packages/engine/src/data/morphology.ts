import type { VerseId } from "@parms/corpus";
import { alignWithMushaf, readMorphology } from "@parms/ontologies";
import { type StringTable, stringAt, stringTable } from "@parms/ranking";
import { versesOf } from "./editions.ts";
import { perEngine, type Resources } from "./resources.ts";
import { MUSHAF, type Span } from "./verse.ts";

export const QAC = ["qac.text", "qac.words", "qac.glosses"];

/** A string for each row: row `n` has `names[ids[n]]`. Id 0 is the empty string, for a row that has none. */
export interface Column {
  ids: Uint16Array;
  names: StringTable;
}

/** A row for each stem, in the mushaf's order. A joined word such as مما has two rows with one position. */
interface Morphology {
  /** The rows of verse `v` run from `firstRows[v]` to `firstRows[v + 1]`. */
  firstRows: Uint32Array;
  /** The word's place among the mushaf's words in its verse, from 0. The signs ۞ and ۩ are not words. */
  positions: Uint8Array;
  /** The word's offsets in the mushaf's verse. Four rows span two words, such as بعد ما. */
  starts: Uint16Array;
  ends: Uint16Array;
  /** Arabic letters with no spaces, a hamza being أ. */
  root: Column;
  /** Vowelled, in the mushaf's spelling: كِتَٰب. */
  lemma: Column;
  /** A key of `PARTS_OF_SPEECH` in `@parms/ontologies`. */
  pos: Column;
  grammar: Column;
  /** On the first stem of each word. */
  gloss: Column;
}

export interface StemRow extends Span {
  position: number;
  text: string;
  root: string;
  lemma: string;
  pos: string;
  grammar: string;
  gloss: string;
}

export function column(values: readonly string[]): Column {
  const names = [...new Set(["", ...values])];
  const ids = new Map(names.map((name, id) => [name, id]));
  return { ids: new Uint16Array(values.map((value) => ids.get(value) as number)), names: stringTable(names) };
}

function build(resources: Resources): Morphology {
  const [text, glosses] = ["qac.text", "qac.glosses"].map((id) => resources.parse(id, ([file]) => file));
  const mushaf = versesOf(resources, MUSHAF);
  const verses = resources.parse("qac.words", ([analyses]) => readMorphology(text, analyses, glosses));
  const firstRows = new Uint32Array(verses.length + 1);
  const rows: Omit<StemRow, "text">[] = [];
  verses.forEach((words, verse) => {
    const texts = words.map((word) => word.text);
    alignWithMushaf(mushaf[verse], texts).forEach(({ position, start, end }, word) => {
      words[word].stems.forEach(({ root, lemma, pos, grammar }, stem) => {
        rows.push({ position, start, end, root, lemma, pos, grammar, gloss: stem === 0 ? words[word].gloss : "" });
      });
    });
    firstRows[verse + 1] = rows.length;
  });
  return {
    firstRows,
    positions: new Uint8Array(rows.map(({ position }) => position)),
    starts: new Uint16Array(rows.map(({ start }) => start)),
    ends: new Uint16Array(rows.map(({ end }) => end)),
    root: column(rows.map(({ root }) => root)),
    lemma: column(rows.map(({ lemma }) => lemma)),
    pos: column(rows.map(({ pos }) => pos)),
    grammar: column(rows.map(({ grammar }) => grammar)),
    gloss: column(rows.map(({ gloss }) => gloss)),
  };
}

/** The Quranic Arabic Corpus, aligned with the mushaf. */
const morphology = perEngine((resources): Morphology => {
  resources.store.require(QAC, "Word analysis");
  return resources.cache.get({ name: "morphology", datasets: [...QAC, MUSHAF] }, () => build(resources));
});

/** The rows of one verse, with their strings. */
export function stemsOf(resources: Resources, verse: VerseId): StemRow[] {
  const table = morphology(resources);
  const arabic = versesOf(resources, MUSHAF)[verse];
  const rows: StemRow[] = [];
  for (let row = table.firstRows[verse]; row < table.firstRows[verse + 1]; row++) {
    const cell = ({ ids, names }: Column): string => stringAt(names, ids[row]);
    const [start, end] = [table.starts[row], table.ends[row]];
    rows.push({
      position: table.positions[row],
      start,
      end,
      text: arabic.slice(start, end),
      root: cell(table.root),
      lemma: cell(table.lemma),
      pos: cell(table.pos),
      grammar: cell(table.grammar),
      gloss: cell(table.gloss),
    });
  }
  return rows;
}
