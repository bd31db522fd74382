import { type Metric, type Outcome, ratio, sum } from "./outcome.ts";

/** 1 if any retrieved document is relevant. */
export const success: Metric = { value: ({ ranks }) => Number(ranks.length > 0) };

/** Relevant retrieved ÷ the cut-off, even when fewer were retrieved. With no cut-off, ÷ the number retrieved. */
export const precision: Metric = {
  value: ({ ranks, cutoff, retrieved }) => ratio(ranks.length, Number.isFinite(cutoff) ? cutoff : retrieved),
};

/** Relevant retrieved ÷ all relevant. */
export const recall: Metric = { value: ({ ranks, relevant }) => ratio(ranks.length, relevant) };

/** 1 ÷ the rank of the first relevant document. */
export const reciprocalRank: Metric = { value: ({ ranks }) => ratio(1, ranks[0] ?? 0) };

export function sumOfPrecisions({ ranks }: Outcome): number {
  return sum(ranks.map((rank, before) => (before + 1) / rank));
}

/** The precision at each relevant document, summed, ÷ all relevant. */
export const averagePrecision: Metric = { value: (outcome) => ratio(sumOfPrecisions(outcome), outcome.relevant) };
