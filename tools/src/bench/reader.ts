// Reading QRCD's pairs and long passages, and marking verses for `ask`. PARMS_HOME must hold qqa23.qrcd.
import { firstVerseOf } from "@parms/corpus";
import { LONGEST_PASSAGE, openParms } from "@parms/engine";
import { analyserFor } from "@parms/nlp";
import { Resources } from "../../../packages/engine/src/data/resources.ts";
import { answeringSpans } from "../../../packages/engine/src/spans/answering.ts";
import { pairsPath, readPairs } from "../fit/reader/examples.ts";
import { CLI, peakMemory, type Row, race, runNode } from "./harness.ts";

const ANALYSING = "only analysing the same words";

async function viaCli(resources: Resources): Promise<Row> {
  const args = [CLI, "read", pairsPath(resources, "dev")];
  runNode(args);
  const { ms, besideMs } = await race(
    { ms: () => runNode(args), besideMs: () => Array.from({ length: 10 }, () => runNode([CLI, "--version"])) },
    5,
  );
  const beside = "starting the CLI ten times";
  return { feature: "read", via: "CLI", input: "dev's 163 pairs", ms, peakMb: peakMemory(args), beside, besideMs };
}

async function viaLibrary(input: string, pairs: readonly { question: string; passage: string }[]): Promise<Row> {
  const parms = openParms();
  const times = await race({
    async ms() {
      for (const { question, passage } of pairs) await parms.read(question, passage);
    },
    besideMs: () => pairs.map(({ question, passage }) => analyserFor("ar").tokens(`${question} ${passage}`)),
  });
  return { feature: "read", via: "library", input, beside: ANALYSING, ...times };
}

async function marking(resources: Resources, language: string, edition: string, question: string): Promise<Row> {
  const verses = resources.readVerses(edition).slice(0, 1000);
  const times = await race({
    ms: () => verses.map((text, verse) => answeringSpans(resources, question, language, verse, text)),
    besideMs: () => verses.map((text) => analyserFor(language).tokens(text)),
  });
  return { feature: "answer marks", via: "library", input: `1,000 verses (${language})`, beside: ANALYSING, ...times };
}

export async function run(): Promise<Row[]> {
  const resources = new Resources();
  const train = readPairs(resources, "train");
  const passage = resources.readVerses("quran.simple").slice(firstVerseOf(2)).join(" . ").slice(0, LONGEST_PASSAGE);
  return [
    await viaCli(resources),
    await viaLibrary("train's 992 pairs", train),
    await viaLibrary("a passage of 100,000 characters", [{ question: train[0].question, passage }]),
    await marking(resources, "ar", "quran.simple", "ما جزاء الصابرين على البلاء؟"),
    await marking(resources, "en", "en.sahih", "What is the reward of those who are patient in hardship?"),
  ];
}
