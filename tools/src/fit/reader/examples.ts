import { readFileSync } from "node:fs";
import type { SpanJudgment } from "@parms/eval";
import { type Passage, splitPassage } from "@parms/reader";
import type { Resources } from "../../../../packages/engine/src/data/resources.ts";

export interface Pair extends SpanJudgment {
  question: string;
  split: Passage;
  /** The first and last word of each right answer. */
  golds: [first: number, last: number][];
}

export function pairsPath(resources: Resources, part: "train" | "dev"): string {
  return resources.store.paths("qqa23.qrcd").find((each) => each.endsWith(`_${part}_preprocessed.jsonl`)) as string;
}

export function readPairs(resources: Resources, part: "train" | "dev"): Pair[] {
  const lines = readFileSync(pairsPath(resources, part), "utf8").trim().split("\n");
  return lines.map((line) => {
    const pair: SpanJudgment & { question: string } = JSON.parse(line);
    const split = splitPassage(pair.passage);
    const golds = pair.answers.map(({ text, start_char }): Pair["golds"][number] => [
      split.words.findIndex(({ end }) => end > start_char),
      split.words.findLastIndex(({ start }) => start < start_char + text.length),
    ]);
    return { ...pair, split, golds };
  });
}

/** Deals whole questions into folds of like size, the largest first. */
export function foldsByQuestion<T extends Pair>(pairs: readonly T[], count: number): T[][] {
  const questions = new Map<string, T[]>();
  for (const pair of pairs) questions.set(pair.question, [...(questions.get(pair.question) ?? []), pair]);
  const folds: T[][] = Array.from({ length: count }, () => []);
  for (const group of [...questions.values()].sort((a, b) => b.length - a.length))
    folds.reduce((smallest, fold) => (fold.length < smallest.length ? fold : smallest)).push(...group);
  return folds;
}
