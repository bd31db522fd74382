// The measures of Jilani 2013 (4.4), which share their names with standard ones and differ from them.
import { recall, reciprocalRank, success, sumOfPrecisions } from "./binary.ts";
import { type Metric, ratio } from "./outcome.ts";

/** Successes ÷ the questions for which anything was retrieved. */
export const thesisPrecision: Metric = { ...success, weight: ({ retrieved }) => Number(retrieved > 0) };

/** Right answers retrieved ÷ all right answers, pooled over the questions. */
export const thesisRecall: Metric = { ...recall, weight: ({ relevant }) => relevant };

/** Average precision ÷ the right answers retrieved, not ÷ all of them. */
export const thesisMap: Metric = { value: (outcome) => ratio(sumOfPrecisions(outcome), outcome.ranks.length) };

/** The mean reciprocal rank of the successes alone. */
export const thesisMrr: Metric = { ...reciprocalRank, weight: success.value };
