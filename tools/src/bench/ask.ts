import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refOf } from "@parms/corpus";
import { openParms } from "@parms/engine";
import { evaluate, judgmentsOf, type Question, readQuestions } from "@parms/eval";
import { analyserFor } from "@parms/nlp";
import { Resources } from "../../../packages/engine/src/data/resources.ts";
import { installedEncoders } from "../../../packages/engine/src/models/index.ts";
import { translations } from "../../../packages/engine/src/streams/text.ts";
import { CLI, median, peakMemory, type Row, race, runNode } from "./harness.ts";
import { ours, PEERS } from "./peers/libraries.ts";

const QUESTION = "How long should a mother breastfeed?";

function accuracy(questions: readonly Question[], answers: string[][]): string {
  const run = new Map(questions.map(({ id }, at) => [id, answers[at]]));
  const { means } = evaluate(judgmentsOf(questions), run, ["success@10", "mrr@10"]);
  return `${means["success@10"].toFixed(2)} (${means["mrr@10"].toFixed(2)})`;
}

/** One analyser, the 16 merged translations and the top ten, through each library; then our default. */
async function library(home: string): Promise<Row[]> {
  const parms = openParms({ home });
  const questions = await readQuestions(parms.data.paths("thesis.questions")[0]);
  const textsOf = translations.texts(new Resources({ home }), "en");
  const documents = Array.from({ length: 6236 }, (_, verse) => textsOf(verse).join(" "));
  const analyser = analyserFor("en");
  const building = await race(
    { ours: () => ours(documents, analyser), peer: () => PEERS.FlexSearch(documents, analyser) },
    3,
  );
  const input = "thesis's 100, each";
  const rows: Row[] = [
    {
      feature: "index, BM25",
      via: "library",
      input: "16 translations",
      ms: building.ours,
      beside: "FlexSearch",
      besideMs: building.peer,
    },
  ];
  const pass = (search: (question: string) => number[]) => (): string[][] =>
    questions.map(({ text }) => search(text).map(refOf));
  const passOf =
    (method: "rank" | "ask", asked = questions) =>
    async (): Promise<string[][]> => {
      const answers: string[][] = [];
      for (const { text } of asked) answers.push((await parms[method](text)).answers.map(({ ref }) => ref));
      return answers;
    };
  const bm25 = pass(ours(documents, analyser));
  for (const [name, peer] of Object.entries(PEERS)) {
    const search = peer(documents, analyser);
    const isFastest = name === "FlexSearch";
    const contenders: Record<string, () => string[][] | Promise<string[][]>> = {
      "rank, BM25": bm25,
      ...(isFastest && { "rank, default": passOf("rank"), "ask, default": passOf("ask") }),
    };
    const times: Record<string, number> = await race({ ...contenders, peer: pass(search) }, isFastest ? 41 : 3);
    const theirs = accuracy(questions, pass(search)());
    for (const [feature, work] of Object.entries(contenders)) {
      const remark = `success@10 (MRR@10): ours ${accuracy(questions, await work())}, its ${theirs}`;
      rows.push({
        feature,
        via: "library",
        input,
        ms: times[feature] / 100,
        beside: name,
        besideMs: times.peer / 100,
        remark,
      });
    }
    if (!isFastest) continue;
    const long = [
      {
        id: "long",
        gold: [],
        text: questions
          .map(({ text }) => text)
          .join(" ")
          .slice(0, 20_000),
      },
    ];
    const { ms, besideMs } = await race({ ms: passOf("rank", long), besideMs: () => search(long[0].text) });
    rows.push({
      feature: "rank, default",
      via: "library",
      input: `${long[0].text.length} characters`,
      ms,
      beside: name,
      besideMs,
    });
  }
  return rows;
}

async function commands(home: string): Promise<Row[]> {
  const env = { PARMS_HOME: home };
  const forget = (): void => rmSync(join(home, "indexes"), { recursive: true, force: true });
  const cases = [
    { feature: "ask, the very first", input: "a short question", args: ["ask", QUESTION], before: forget },
    { feature: "ask", input: "a short question", args: ["ask", QUESTION] },
    { feature: "ask", input: "an Arabic question", args: ["ask", "ما هي مدة الرضاعة؟"] },
    { feature: "ask", input: "a French question", args: ["ask", "Combien de temps une mère doit-elle allaiter ?"] },
    { feature: "run", input: "thesis's 100", args: ["run", openParms({ home }).data.paths("thesis.questions")[0]] },
  ];
  const rows: Row[] = [];
  for (const { feature, input, args, before } of cases) {
    const work = (): unknown => {
      before?.();
      return runNode([CLI, ...args], env);
    };
    work();
    const times = await race({ ms: work, besideMs: () => runNode(["-e", "0"]) }, before ? 5 : 15);
    before?.();
    rows.push({ feature, via: "CLI", input, ...times, peakMb: peakMemory([CLI, ...args], env), beside: "node -e 0" });
  }
  return rows;
}

/** The median question with an encoder, beside one plain call of that encoder on the same question. */
async function withModels(home: string): Promise<Row[]> {
  const parms = openParms({ home });
  const encoder = await installedEncoders(new Resources({ home }))[0].open();
  const [file] = parms.data.paths("thesis.questions");
  const times = [];
  for (const { text } of await readQuestions(file)) {
    times.push(await race({ ms: () => parms.ask(text), besideMs: () => encoder.encode([text], { role: "query" }) }, 3));
  }
  const [ms, besideMs] = [times.map((each) => each.ms), times.map((each) => each.besideMs)].map(median);
  const peakMb = peakMemory([CLI, "run", file], { PARMS_HOME: home });
  return [
    {
      feature: "ask, with models",
      via: "library",
      input: "thesis's 100, the median",
      ms,
      peakMb,
      beside: "one encoder call",
      besideMs,
    },
  ];
}

export async function run(): Promise<Row[]> {
  const home = mkdtempSync(join(tmpdir(), "parms-bench-"));
  try {
    const modelsHome = process.env.PARMS_TEST_MODELS_HOME;
    return [...(await commands(home)), ...(await library(home)), ...(modelsHome ? await withModels(modelsHome) : [])];
  } finally {
    rmSync(home, { recursive: true });
  }
}
