import { readFileSync } from "node:fs";
import { type Random, seededRandom, shuffled } from "@parms/common";
import { openParms, type Parms } from "@parms/engine";
import { analyserFor } from "@parms/nlp";
import MiniSearch, { type SearchOptions, type SearchResult } from "minisearch";
import { CLI, peakMemory, type Row, race, runNode } from "./harness.ts";

const QUERIES = 200;
const PAGE = 20;

interface Text {
  peer: MiniSearch;
  /** The words of each verse. */
  verses: string[][];
  /** Every occurrence of a word that is no stop word, so that a draw favours the words that people search for. */
  words: string[];
}

interface Kind {
  name: string;
  text: Text;
  queries: string[];
  /** The same queries for MiniSearch, and its nearest kind of search. */
  peerQueries: string[];
  peerKind: "word" | "prefix" | "fuzzy" | "suggest";
}

const PEER_OPTIONS: Record<Kind["peerKind"], SearchOptions> = {
  word: { combineWith: "AND" },
  prefix: { prefix: true },
  fuzzy: { fuzzy: 0.2, combineWith: "AND" },
  suggest: {},
};

function textOf(verses: readonly string[], language: string): Text {
  const peer = new MiniSearch({ fields: ["text"], storeFields: ["text"] });
  peer.addAll(verses.map((text, id) => ({ id, text })));
  const split = verses.map((verse) => verse.match(/[\p{L}]+/gu) ?? []);
  const analyser = analyserFor(language);
  return { peer, verses: split, words: split.flat().filter((word) => word.length > 3 && !analyser.word(word).stop) };
}

function kindsOf(parms: Parms, random: Random): Kind[] {
  const read = (id: string): string[] => JSON.parse(readFileSync(parms.data.paths(id)[0], "utf8"));
  const english = textOf(read("en.sahih"), "en");
  const arabic = textOf(read("quran.simple"), "ar");
  const latin = textOf(
    read("en.transliteration").map((verse) => verse.replace(/<[^>]*>/g, "")),
    "en",
  );
  const draw = <T>(items: readonly T[]): T[] => shuffled(items, random).slice(0, QUERIES);
  const runs = ({ verses }: Text, length: number): string[] =>
    draw(verses.filter((words) => words.length > length)).map((words) => {
      const start = Math.floor(random() * (words.length - length));
      return words
        .slice(start, start + length)
        .join(" ")
        .toLowerCase();
    });
  const long = (): string[] => draw(english.words.filter((word) => word.length > 5));
  const slips = long().map((word) => `${word.slice(0, 3)}${word.slice(4)}`);
  const kind = (
    name: string,
    text: Text,
    peerKind: Kind["peerKind"],
    plain: string[],
    write = (query: string) => query,
  ): Kind => ({
    name,
    text,
    peerKind,
    queries: plain.map(write),
    peerQueries: plain,
  });
  const starts = (words: string[], length: number): string[] => words.map((word) => word.slice(0, length));
  return [
    kind("English word", english, "word", draw(english.words)),
    kind("rare English word", english, "word", draw([...new Set(english.words)])),
    kind("Arabic word, with lemma and root", arabic, "word", draw(arabic.words)),
    kind("Arabic word alone", arabic, "word", draw(arabic.words), (word) => `"${word}"`),
    kind("three English words", english, "word", runs(english, 3)),
    kind("English phrase", english, "word", runs(english, 3), (words) => `"${words}"`),
    kind("Arabic fragment of four words", arabic, "word", runs(arabic, 4)),
    kind("word in a juz", english, "word", draw(english.words), (word) => `${word} juz:1`),
    kind("prefix*", english, "prefix", starts(long(), 3), (start) => `${start}*`),
    kind("*infix*", english, "fuzzy", long(), (word) => `*${word.slice(1, -1)}*`),
    kind("near~", english, "fuzzy", slips, (word) => `${word}~`),
    kind("misspelt word, with suggestions", english, "fuzzy", slips),
    kind("sound of three words", latin, "fuzzy", runs(latin, 3), (words) => `sound:"${words}"`),
    kind("completion", english, "suggest", starts(long(), 3)),
  ];
}

/** What a user of MiniSearch must add to have what our hits carry: the places of the matched words. */
function highlighted({ text, terms }: SearchResult): number[] {
  const words = (text as string).matchAll(/\p{L}+/gu);
  return [...words].filter(([word]) => terms.includes(word.toLowerCase())).map(({ index }) => index);
}

function repeated<T>(inputs: readonly T[], work: (input: T) => unknown): () => void {
  return () => {
    for (const input of inputs) work(input);
  };
}

async function libraryRows(parms: Parms): Promise<Row[]> {
  const kinds = kindsOf(parms, seededRandom(5));
  const oursFor = ({ queries, peerKind }: Kind) =>
    repeated(queries, peerKind === "suggest" ? parms.suggest : parms.search);
  // Our part is short, so the compiler would still be at work on it during the race.
  await race(Object.fromEntries(kinds.map((kind) => [kind.name, oursFor(kind)])), 20);
  const rows: Row[] = [];
  for (const kind of kinds) {
    const { name, text, peerQueries, peerKind } = kind;
    const page = (query: string): SearchResult[] => text.peer.search(query, PEER_OPTIONS[peerKind]).slice(0, PAGE);
    const completes = peerKind === "suggest";
    const { ours, plain, peer, marking } = await race(
      {
        plain: oursFor(kinds[0]),
        ours: oursFor(kind),
        peer: repeated(peerQueries, completes ? (query) => text.peer.autoSuggest(query) : page),
        marking: repeated(completes ? [] : peerQueries.flatMap(page), highlighted),
      },
      7,
    );
    const withMarks = completes ? "" : `; ${((peer + marking) / ours).toFixed(1)} times if it highlights too`;
    rows.push({
      feature: "search",
      via: "library",
      input: `${name}, mean of ${QUERIES}`,
      ms: ours / QUERIES,
      beside: `MiniSearch ${peerKind}`,
      besideMs: peer / QUERIES,
      remark: `${(ours / plain).toFixed(1)} plain words${withMarks}`,
    });
  }
  return rows;
}

async function commandRows(): Promise<Row[]> {
  const queries = ["mercy", "الصبر", 'sound:"qul huwallahu ahad"'];
  const commands = queries.map((query) => [query, () => runNode([CLI, "search", query])]);
  const times = await race({ floor: () => runNode(["-e", "0"]), ...Object.fromEntries(commands) });
  return queries.map((query) => ({
    feature: "search",
    via: "CLI",
    input: query,
    ms: times[query],
    peakMb: peakMemory([CLI, "search", query]),
    beside: "node -e 0",
    besideMs: times.floor,
  }));
}

/** Both engines return a page of twenty. Ours also counts occurrences and finds the highlights. */
export async function run(): Promise<Row[]> {
  return [...(await libraryRows(openParms())), ...(await commandRows())];
}
