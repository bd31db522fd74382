import { readFileSync } from "node:fs";
import { seededRandom } from "@parms/common";
import { ANSWER_LABELS, type AnswerLabel, readThreads } from "@parms/engine";
import { macroF1 } from "@parms/eval";
import type { Network } from "@parms/ranking";
import { describeThread, labelOf, labelRows } from "../../../../packages/engine/src/collections/selection/label.ts";
import { fitNetwork, softmaxSlopes } from "../ask/network.ts";
import { crossValidated, resources, sample } from "./samples.ts";

type Example = { features: number[]; label: number; weight: number };
/** `extra` is for fitting only. */
type Case = { own: Example[]; extra: Example[] };

/** Macro-F1 counts the rarer labels as much as the commonest. */
const LABEL_WEIGHTS = [1.3, 1.6, 1];
const EXTRA_WEIGHT = 0.15;

function fit(cases: readonly Case[]): Network {
  const lists = cases
    .flatMap(({ own, extra }) => [...own, ...extra])
    .map(({ features, label, weight }) => ({
      rows: labelRows(features),
      weight: weight * LABEL_WEIGHTS[label],
      slopes: (scores: Float32Array) => softmaxSlopes(scores, [[label]]),
    }));
  return fitNetwork(lists, {
    inputs: lists[0].rows.length / ANSWER_LABELS.length,
    units: 0,
    decay: 0.002,
    steps: 1500,
    random: seededRandom(1),
  });
}

export async function fitSelection(models: boolean): Promise<Network> {
  const lines = readFileSync(sample("archives/semeval2015.ar.dev.gold"), "utf8").trim().split("\n");
  const gold = new Map(lines.map((line) => line.trim().split("\t") as [string, string]));
  const cases: Case[] = [];
  for (const { id, question, candidates } of await readThreads(sample("archives/semeval2015.ar.dev.xml"))) {
    const labelled = candidates.map(({ id: own, text }) => ({
      text,
      label: ANSWER_LABELS.indexOf(gold.get(`${id}-${own}`) as AnswerLabel),
    }));
    const examples = async (some: typeof labelled, weight: number): Promise<Example[]> => {
      if (some.length === 0) return [];
      const { features } = await describeThread(
        resources,
        question,
        some.map(({ text }) => text),
        { models, lang: "ar" },
      );
      return some.map(({ label }, at) => ({ features: features[at], label, weight }));
    };
    // Every question of the set has a direct answer. Users' questions may have none, so some threads lose theirs.
    const offTopic = cases.length % 2 === 0 ? labelled.filter(({ label }) => label === 2) : [];
    cases.push({ own: await examples(labelled, 1), extra: await examples(offTopic, EXTRA_WEIGHT) });
  }
  const predicted = crossValidated(cases, fit, (network, { own }) =>
    own.map(({ features }) => labelOf(network, features).label),
  ).flat();
  const truth = cases.flatMap(({ own }) => own.map(({ label }) => ANSWER_LABELS[label]));
  console.log(`selection, ${models ? "encoder" : "none"}:`, `macro-F1 ${macroF1(truth, predicted).macroF1.toFixed(3)}`);
  return fit(cases);
}
