import { type Metric, ratio, sum } from "./outcome.ts";

function discounted(grade: number, rank: number): number {
  return grade / Math.log2(rank + 1);
}

/** Σ grade. */
export const cg: Metric = { value: ({ gains }) => sum(gains.map(({ grade }) => grade)) };

/** Σ grade ÷ log2(rank + 1). */
export const dcg: Metric = { value: ({ gains }) => sum(gains.map(({ grade, rank }) => discounted(grade, rank))) };

/** DCG ÷ the DCG of the best order of all judged documents. */
export const ndcg: Metric = {
  value: (outcome) =>
    ratio(dcg.value(outcome), sum(outcome.ideal.map((grade, before) => discounted(grade, before + 1)))),
};
