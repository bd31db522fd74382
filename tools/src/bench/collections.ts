// Indexing and asking the user's own collections beside MiniSearch: a Bible, and archives of up to 540,000 entries.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openParms } from "@parms/engine";
import { readQuestions } from "@parms/eval";
import { analyserFor } from "@parms/nlp";
import { createApp } from "../../../apps/api/src/app.ts";
import { createClient } from "../../../apps/api/src/client.ts";
import { sample } from "../fit/collections/samples.ts";
import { sampleEntries, timed, writeEntries } from "./archive-import.ts";
import { type BenchOptions, CLI, type Row, race } from "./harness.ts";
import { PEERS } from "./peers/libraries.ts";

const NAME = "own";
const QUESTIONS = 10;

interface Case {
  input: string;
  /** Writes what it needs into a folder, and gives the command that makes the collection. */
  prepare(folder: string): string[];
  /** The same documents for MiniSearch, if it can hold them. */
  documents?(folder: string): string[];
  questions: Record<string, string[]>;
}

const linesOf = (path: string): string[] => readFileSync(path, "utf8").trim().split("\n");

async function measure({ input, prepare, documents, questions }: Case): Promise<Row[]> {
  const home = mkdtempSync(join(tmpdir(), "parms-bench-"));
  try {
    const parms = (...args: string[]): { ms: number; peakMb: number } => timed([CLI, ...args], { PARMS_HOME: home });
    const [added, indexed] = [parms(...prepare(home)), parms("collections", "index", NAME)];
    const texts = documents?.(home);
    let peer: ((question: string) => number[]) | undefined;
    const built = await race({ peer: () => (peer = texts && PEERS.MiniSearch(texts, analyserFor("en"))) }, 1);
    const both = { ms: added.ms + indexed.ms, peakMb: Math.max(added.peakMb, indexed.peakMb) };
    const beside = peer
      ? { beside: "MiniSearch indexing it", besideMs: built.peer }
      : { beside: "the import alone", besideMs: added.ms };
    const rows: Row[] = [{ feature: "import and index", via: "CLI", input, ...both, ...beside }];
    // Before the library runs: from source, it keeps indexes that the built CLI takes for stale.
    const ask = ["ask", "--collection", NAME, Object.values(questions)[0][0]];
    rows.push({
      feature: "ask",
      via: "CLI",
      input,
      ...parms(...ask),
      beside: "node -e 0",
      besideMs: timed(["-e", "0"]).ms,
    });
    const engine = openParms({ home });
    if (engine.collections()[0].kind === "archive") {
      engine.archives.correct(NAME, "1", { answer: "Corrected." });
      rows.push({
        feature: "ask after an edit",
        via: "CLI",
        input,
        ...parms(...ask),
        beside: "indexing it all",
        besideMs: indexed.ms,
      });
    }
    const app = createApp({ home });
    const api = createClient({ fetch: (url, init) => app.request(url, init) });
    for (const [kind, asked] of Object.entries(questions)) {
      const each = (answer: (question: string) => unknown) => async (): Promise<void> => {
        for (const question of asked) await answer(question);
      };
      const ours = {
        rank: each((question) => engine.rankCollection(NAME, question)),
        ask: each((question) => engine.askCollection(NAME, question)),
        http: each((q) => api.askCollection({ collection: NAME, q })),
      };
      await race(ours, 1);
      const times = await race({ ...ours, peer: each((question) => peer?.(question)) }, 3);
      const other = peer
        ? { beside: "MiniSearch", besideMs: times.peer / asked.length }
        : { beside: "ranking alone", besideMs: times.rank / asked.length };
      rows.push(
        { feature: `rank, ${kind}`, via: "library", input, ms: times.rank / asked.length, ...other },
        { feature: `ask, ${kind}`, via: "library", input, ms: times.ask / asked.length, ...other },
        { feature: `ask, ${kind}`, via: "HTTP", input, ms: times.http / asked.length, ...other },
      );
    }
    await app.close();
    return rows;
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

async function firstQuestions(path: string): Promise<string[]> {
  return (await readQuestions(sample(path))).slice(0, QUESTIONS).map(({ text }) => text);
}

export async function run({ full }: BenchOptions): Promise<Row[]> {
  const files = ["asv", "kjv", "web", "ylt"].map((id) => sample(`bible/${id}.tsv`));
  const rows = await measure({
    input: "31,102 verses in 4 editions",
    prepare: () => ["corpus", "add", NAME, ...files],
    documents() {
      const editions = files.map(linesOf);
      return editions[0].map((_, verse) => editions.map((lines) => lines[verse]?.split("\t")[1]).join(" "));
    },
    questions: { "a question": await firstQuestions("bible/questions.jsonl") },
  });
  const letters = await firstQuestions("archives/islamqa.en.related.jsonl");
  for (const count of full ? [5400, 54_000, 540_000] : [5400]) {
    const file = (folder: string): string => join(folder, "entries.jsonl");
    const documents = (folder: string): string[] =>
      linesOf(file(folder))
        .map((line) => JSON.parse(line))
        .map(({ title, question, answer }) => `${title}\n${question}\n${answer}`);
    const measured = await measure({
      input: `${count.toLocaleString("en")} entries`,
      prepare(folder) {
        writeEntries(file(folder), sampleEntries(), count);
        return ["archive", "import", NAME, file(folder)];
      },
      documents: count <= 54_000 ? documents : undefined,
      questions: { "a title": letters.map((letter) => letter.split("\n")[0]), "a letter": letters },
    });
    rows.push(...measured);
  }
  return rows;
}
