import type { Random } from "@parms/common";
import { refOf } from "@parms/corpus";
import { evaluate, type Postings, topScores } from "@parms/ranking";
import { describeResult, NO_ANSWER_BELOW } from "../../../../packages/engine/src/fusion/doubt.ts";
import type { Evidence } from "../../../../packages/engine/src/fusion/evidence.ts";
import { DEPTH, type Described, judgeVerses, PASSAGE_DEPTH } from "../../../../packages/engine/src/fusion/judge.ts";
import type { Matcher } from "../../../../packages/engine/src/fusion/matcher.ts";
import type { Nearness } from "../../../../packages/engine/src/fusion/meaning.ts";
import type { JudgeModel, MatchModel } from "../../../../packages/engine/src/fusion/model.ts";
import {
  describePassages,
  groupByPassage,
  judgePassages,
  PASSAGE_FEATURE_COUNT,
  passagesOf,
} from "../../../../packages/engine/src/fusion/passages.ts";
import type { AnalysedQuestion } from "../../../../packages/engine/src/fusion/question.ts";
import { fitNetwork, type RowList, softmaxSlopes } from "./network.ts";
import type { Example } from "./sets.ts";

export interface Case extends Example {
  question: AnalysedQuestion;
  described: Described;
}

export function describeCase(
  example: Example,
  matcher: Matcher,
  model: MatchModel,
  weights: Postings,
  nearness?: Nearness,
): Case {
  const question = matcher.analyse(example.text);
  matcher.weigh(question, model.terms);
  const scores = matcher.score(question, weights);
  const candidates = topScores(scores, example.set === "ayatec" ? PASSAGE_DEPTH : DEPTH);
  return { ...example, question, described: matcher.describe(question, scores, candidates, nearness) };
}

/** A list to rank, if any right answer is in it. */
function rankingList(
  rows: Float32Array,
  weight: number,
  documents: readonly number[],
  groups: readonly number[][],
): RowList[] {
  const present = groups
    .map((group) => group.map((each) => documents.indexOf(each)).filter((row) => row >= 0))
    .filter(({ length }) => length > 0);
  return present.length > 0 ? [{ rows, weight, slopes: (scores) => softmaxSlopes(scores, present) }] : [];
}

export interface PassageTask {
  ids: readonly string[];
  weights: Postings;
  evidence: Evidence;
}

function passageRows({ question, described }: Case, model: Pick<JudgeModel, "verses">, { ids, weights }: PassageTask) {
  const groups = groupByPassage(passagesOf(ids), judgeVerses(described, model.verses));
  return { groups, rows: describePassages(passagesOf(ids), groups, question, weights) };
}

/** What the product would answer, and its log-odds of being right. */
export function answerCase(each: Case, model: JudgeModel, task: PassageTask): { answers: string[]; odds: number } {
  const judged = judgeVerses(each.described, model.verses);
  if (judged.length === 0) return { answers: each.set === "ayatec" ? ["-1"] : [], odds: -20 };
  const odds = evaluate(model.doubt, describeResult(each.question, task.evidence, each.described, judged));
  if (each.set !== "ayatec") return { answers: judged.slice(0, 10).map(({ document }) => refOf(document)), odds };
  const { groups, rows } = passageRows(each, model, task);
  const answers = judgePassages(groups, rows, model.passages)
    .slice(0, 10)
    .map(({ document }) => task.ids[document]);
  return { answers: odds < NO_ANSWER_BELOW ? ["-1"] : answers, odds };
}

export function averagePrecision(answers: readonly string[], gold: readonly string[]): number {
  let found = 0;
  return (
    answers.reduce((sum, answer, rank) => sum + (gold.includes(answer) ? ++found / (rank + 1) : 0), 0) / gold.length
  );
}

export function fitJudge(all: readonly Case[], task: PassageTask, random: Random): JudgeModel {
  const cases = all.filter(({ described }) => described.candidates.length > 0);
  const verseLists = cases.flatMap(({ described, weight, groups }) =>
    rankingList(
      described.rows,
      weight,
      described.candidates.map(({ document }) => document),
      groups,
    ),
  );
  const verses = fitNetwork(verseLists, {
    inputs: cases[0].described.width,
    units: Number(process.env.JUNITS ?? 0),
    decay: Number(process.env.JDECAY ?? 0.01),
    steps: 300,
    random,
  });

  const passageCases = cases.filter(({ set }) => set === "ayatec");
  const passageLists = passageCases.flatMap((each) => {
    const { groups, rows } = passageRows(each, { verses }, task);
    return rankingList(
      rows,
      1,
      [...groups.keys()],
      each.gold.map((id) => [task.ids.indexOf(id)]),
    );
  });
  const passages =
    passageLists.length > 0
      ? fitNetwork(passageLists, { inputs: PASSAGE_FEATURE_COUNT, units: 0, decay: 0.002, steps: 200, random })
      : { inputs: PASSAGE_FEATURE_COUNT, weights: [0, 2, 1, 0, 0], units: [] };

  const doubtLists = cases.map(({ question, described, groups, weight }): RowList => {
    const judged = judgeVerses(described, verses);
    const right = judged.slice(0, 10).some(({ document }) => groups.some((group) => group.includes(document)));
    const slopes = (scores: Float32Array): void => {
      scores[0] = 1 / (1 + Math.exp(-scores[0])) - Number(right);
    };
    return { rows: describeResult(question, task.evidence, described, judged), weight, slopes };
  });
  const doubt = fitNetwork(doubtLists, {
    inputs: doubtLists[0].rows.length,
    units: Number(process.env.DUNITS ?? 4),
    decay: 0.002,
    steps: 1200,
    random,
  });

  return { verses, passages, doubt };
}
