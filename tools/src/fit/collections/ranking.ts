import { seededRandom } from "@parms/common";
import { openParms, type VectorStream } from "@parms/engine";
import { type Question, readQuestions } from "@parms/eval";
import type { Network } from "@parms/ranking";
import { shortlistFor } from "../../../../packages/engine/src/collections/ask.ts";
import { judge } from "../../../../packages/engine/src/collections/rank/judge.ts";
import { SHORTLIST, type Shortlist } from "../../../../packages/engine/src/collections/rank/searcher.ts";
import { fitNetwork, softmaxSlopes } from "../ask/network.ts";
import { crossValidated, resources, sample } from "./samples.ts";

type Asked = Pick<Question, "text" | "gold"> & { set: string; exclude?: string };
type Case = { set: string; stream: string; list: Shortlist; right: number[] };

const NAMES = { corpus: "bible", archive: "islamqa" };
const REWORDED = 400;
const KEPT_WORDS = 0.7;

async function corpusQuestions(): Promise<Asked[]> {
  const files = ["asv", "kjv", "web", "ylt"].map((id) => sample(`bible/${id}.tsv`));
  await openParms().corpora.add(NAMES.corpus, files);
  return (await readQuestions(sample("bible/questions.jsonl"))).map((question) => ({ ...question, set: "bible" }));
}

/** Beside the related questions, entries asked for again in some of their own words, which must stay first. */
async function archiveQuestions(): Promise<Asked[]> {
  const { archives } = openParms();
  await archives.import(NAMES.archive, sample("archives/islamqa.en.jsonl"));
  const related = await readQuestions(sample("archives/islamqa.en.related.jsonl"));
  const random = seededRandom(1);
  const again = [...archives.entries(NAMES.archive)].filter((_, at) => at % 13 === 0).slice(0, REWORDED);
  const partOf = (text: string): string =>
    text
      .split(" ")
      .slice(0, 40)
      .filter((_, at) => at < 2 || random() < KEPT_WORDS)
      .join(" ");
  return [
    ...related.map((question) => ({ ...question, set: "related", exclude: question.id })),
    ...again.map(({ id, title, question }, at) => ({
      set: "asked again",
      text: partOf((at % 2 === 0 && title) || question || title || ""),
      gold: [id],
    })),
  ];
}

async function casesOf(name: string, questions: readonly Asked[], vectors: VectorStream): Promise<Case[]> {
  const cases: Case[] = [];
  for (const { set, text, gold = [], exclude } of questions) {
    const { searcher, list } = await shortlistFor(resources, name, text, { vectors, exclude });
    const right = gold.map((ref) => list.documents.indexOf(searcher.documentOf(ref))).filter((row) => row >= 0);
    cases.push({ set, stream: vectors, list, right });
  }
  return cases;
}

function fit(cases: readonly Case[]): Network {
  const lists = cases
    .filter(({ right }) => right.length > 0)
    .map(({ list, right }) => ({
      rows: list.rows,
      weight: 1,
      slopes: (scores: Float32Array) =>
        softmaxSlopes(
          scores,
          right.map((row) => [row]),
        ),
    }));
  const inputs = cases[0].list.features.length;
  return fitNetwork(lists, { inputs, units: 0, decay: 0.0005, steps: 500, random: seededRandom(1) });
}

function report(cases: readonly Case[], remark = ""): void {
  const ranks = crossValidated(
    cases,
    fit,
    (network, { list, right }) => judge(list, network).findIndex(({ document }) => right.includes(document)) + 1,
  );
  for (const set of new Set(cases.map((each) => each.set))) {
    const own = ranks.filter((_, at) => cases[at].set === set);
    const found = own.filter((rank) => rank >= 1 && rank <= 10);
    const figures = [found.reduce((sum, rank) => sum + 1 / rank, 0), found.length, own.filter(Boolean).length].map(
      (sum) => (sum / own.length).toFixed(3),
    );
    console.log(
      `${set}, ${cases[0].stream}${remark}: MRR@10 ${figures[0]}, success@10 ${figures[1]}, shortlisted ${figures[2]}`,
    );
  }
}

/** The cases as they would be if no answer referred to another. */
function withoutReferences({ list, right, ...rest }: Case): Case {
  const width = list.features.length;
  const rows = list.rows.map((value, at) => (list.features[at % width].startsWith("referred") ? 0 : value));
  return {
    ...rest,
    list: { ...list, rows, documents: list.documents.slice(0, SHORTLIST) },
    right: right.filter((row) => row < SHORTLIST),
  };
}

/** One network serves all of `streams`. */
export async function fitRanker(kind: keyof typeof NAMES, streams: readonly VectorStream[]): Promise<Network> {
  const questions = await (kind === "corpus" ? corpusQuestions() : archiveQuestions());
  const all: Case[] = [];
  for (const stream of streams) {
    const cases = await casesOf(NAMES[kind], questions, stream);
    report(cases);
    if (kind === "archive") report(cases.map(withoutReferences), ", without cross-references");
    all.push(...cases);
  }
  return fit(all);
}
