import { readFileSync } from "node:fs";
import { seededRandom, shuffled } from "@parms/common";
import { citedVerses, findReference, parseRange, refOf, suraInfo, VERSE_COUNT } from "@parms/corpus";
import { openParms, type Parms } from "@parms/engine";
import { analyserFor } from "@parms/nlp";
import MiniSearch from "minisearch";
import { CLI, peakMemory, type Row, race, runNode } from "./harness.ts";
import { PEERS } from "./peers/libraries.ts";

const SAMPLE = 200;
const PACKS = ["qursim", "qurana", "qac", "topics", "tafsir"];

const sample = <T>(items: readonly T[], count = SAMPLE): T[] => shuffled(items, seededRandom(1)).slice(0, count);

/** The time for one input, ours and the other's. */
async function compare<T>(
  about: Pick<Row, "feature" | "input" | "beside" | "remark">,
  inputs: readonly T[],
  ours: (input: T) => unknown,
  other: (input: T) => unknown,
): Promise<Row> {
  const times = await race(
    { ours: () => inputs.map((each) => ours(each)), other: () => inputs.map((each) => other(each)) },
    15,
  );
  return { ...about, via: "library", ms: times.ours / inputs.length, besideMs: times.other / inputs.length };
}

async function references(parms: Parms, refs: readonly string[]): Promise<Row[]> {
  const names = new MiniSearch({ fields: ["name"], idField: "number" });
  names.addAll(parms.suras());
  const named = refs.map((ref) => ref.replace(/(\d+):/, (_, sura) => `${suraInfo(Number(sura)).name} `));
  const questions = readFileSync(parms.data.paths("thesis.questions")[0], "utf8").match(/[A-Z][^<>]+\?/g) ?? [];
  const verses = parms.verses("1-114");
  const prose = verses
    .map(({ translation, suraName, ref }) => `“${translation?.text}” [${suraName} ${ref}]`)
    .join("\n");
  const feature = "findReference";
  return [
    await compare(
      { feature, input: "a question", beside: "splitting it at spaces" },
      questions,
      findReference,
      (text) => text.split(" "),
    ),
    await compare(
      { feature, input: "2:255", beside: "the strict parser for data files" },
      refs,
      findReference,
      parseRange,
    ),
    await compare(
      { feature, input: "Al-Baqara 255", beside: "MiniSearch, fuzzy, on sura names" },
      named,
      findReference,
      (text) => names.search(text, { fuzzy: 0.2 }),
    ),
    await compare(
      { feature: "citedVerses", input: "1 MB with 6,236 citations", beside: "splitting it at spaces" },
      [prose],
      citedVerses,
      (text) => text.split(" "),
    ),
  ];
}

async function related(parms: Parms, refs: readonly string[]): Promise<Row[]> {
  const merged = parms
    .verses("1-114", { editions: ["en"] })
    .map(({ translations }) => translations.map(({ text }) => text));
  const shown = new Map(refs.map((ref) => [ref, parms.verses(ref)[0].translation?.text ?? ""]));
  const search = PEERS.FlexSearch(
    merged.map((texts) => texts.join(" ")),
    analyserFor("en"),
  );
  const about = { feature: "related", input: "a verse", beside: "FlexSearch, with one translation as the query" };
  return [await compare(about, refs, parms.related, (ref) => search(shown.get(ref) ?? ""))];
}

async function layers(parms: Parms, refs: readonly string[], hasPacks: boolean): Promise<Row[]> {
  const rows: Row[] = [];
  for (const feature of hasPacks ? (["verses", "commentary", "words", "pronouns"] as const) : (["verses"] as const)) {
    const stored = new Map(refs.map((ref) => [ref, JSON.stringify(parms[feature](ref))]));
    const about = { feature, input: "a verse", beside: "JSON.parse of the finished result" };
    rows.push(await compare(about, refs, parms[feature], (ref) => JSON.parse(stored.get(ref) ?? "")));
  }
  for (const feature of hasPacks ? (["concepts", "topics"] as const) : []) {
    const all =
      feature === "concepts" ? parms.concepts() : parms.topics().flatMap((top) => [top, ...parms.topics(top.id)]);
    const peer = new MiniSearch({ fields: ["english", "arabic"], storeFields: ["english", "arabic"] });
    peer.addAll([...new Map(all.map((each) => [each.id, each])).values()]);
    const names = sample(all.map(({ english }) => english).filter(Boolean));
    const about = { feature, input: "a name", beside: "MiniSearch" };
    rows.push(await compare(about, names, parms[feature], (name) => peer.search(name, { combineWith: "AND" })));
  }
  return rows;
}

async function commands(hasPacks: boolean): Promise<Row[]> {
  const lines = ["show 2:255", "show 1-114", "related 2:255"];
  if (hasPacks) lines.push("show 2:255 --commentary", "show 2:255 --words --pronouns", "concept Moses", "topic prayer");
  const rows: Row[] = [];
  for (const input of lines) {
    const args = [CLI, ...input.split(" ")];
    runNode(args);
    const { ours, bare } = await race({ ours: () => runNode(args), bare: () => runNode(["-e", "0"]) }, 5);
    rows.push({
      feature: args[1],
      via: "CLI",
      input,
      ms: ours,
      peakMb: peakMemory(args),
      beside: "node -e 0",
      besideMs: bare,
    });
  }
  return rows;
}

export async function run(): Promise<Row[]> {
  const parms = openParms();
  const refs = sample(Array.from({ length: VERSE_COUNT }, (_, verse) => refOf(verse)));
  const hasPacks = parms.data.list(PACKS).every(({ installed }) => installed);
  if (!hasPacks) console.error(`Some rows are left out. For them, run: parms data pull ${PACKS.join(" ")}`);
  return [
    ...(await references(parms, refs)),
    ...(await related(parms, refs)),
    ...(await layers(parms, refs, hasPacks)),
    ...(await commands(hasPacks)),
  ];
}
