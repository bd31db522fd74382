import type { Random } from "@parms/common";
import { logistic } from "@parms/ranking";
import { CANDIDATE_FEATURES } from "../../../../packages/engine/src/fusion/candidates.ts";
import { describeResult } from "../../../../packages/engine/src/fusion/doubt.ts";
import { judgeVerses } from "../../../../packages/engine/src/fusion/judge.ts";
import type { JudgeModel } from "../../../../packages/engine/src/fusion/model.ts";
import {
  describePassages,
  groupByPassage,
  PASSAGE_FEATURE_COUNT,
  passagesOf,
} from "../../../../packages/engine/src/fusion/passages.ts";
import type { Matched, Weighed } from "../../../../packages/engine/src/fusion/pipeline.ts";
import { fitNetwork, type RowList, softmaxSlopes } from "./network.ts";
import type { Example } from "./sets.ts";

export type Case = Example & Matched;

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

/** With no passage labels in a language, a passage scores as the sum of its verses' chances. */
const SUM_OF_VERSES = { inputs: PASSAGE_FEATURE_COUNT, weights: [0, 2, 1, 0, 0], units: [] };

/** `matchOnly`, for ablations, keeps the verses in the order of their match. */
export function fitJudge(
  all: readonly Case[],
  { matcher, weights }: Weighed,
  passageIds: readonly string[],
  random: Random,
  matchOnly: boolean,
): JudgeModel {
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
    units: 0,
    decay: 0.01,
    steps: 400,
    random,
  });
  if (matchOnly) verses.weights.fill(0)[1 + CANDIDATE_FEATURES.indexOf("match")] = 10;

  const passageLists = cases
    .filter(({ set }) => set === "ayatec")
    .flatMap(({ question, described, gold }) => {
      const groups = groupByPassage(passagesOf(passageIds), judgeVerses(described, verses));
      const rows = describePassages(passagesOf(passageIds), groups, question, weights);
      return rankingList(
        rows,
        1,
        [...groups.keys()],
        gold.map((id) => [passageIds.indexOf(id)]),
      );
    });
  const passageTraining = { inputs: PASSAGE_FEATURE_COUNT, units: 0, decay: 0.002, steps: 200, random };
  const passages = passageLists.length > 0 ? fitNetwork(passageLists, passageTraining) : SUM_OF_VERSES;

  const doubtLists = cases.map(({ question, described, groups, weight }): RowList => {
    const judged = judgeVerses(described, verses);
    const right = judged.slice(0, 10).some(({ document }) => groups.some((group) => group.includes(document)));
    const slopes = (scores: Float32Array): void => {
      scores[0] = logistic(scores[0]) - Number(right);
    };
    return { rows: describeResult(question, matcher.evidence, described, judged), weight, slopes };
  });
  const doubt = fitNetwork(doubtLists, {
    inputs: doubtLists[0].rows.length,
    units: 4,
    decay: 0.002,
    steps: 1200,
    random,
  });
  return { verses, passages, doubt };
}
