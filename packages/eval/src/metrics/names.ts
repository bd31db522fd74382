import { ParmsError, quoted } from "@parms/common";
import { averagePrecision, precision, recall, reciprocalRank, success } from "./binary.ts";
import { cg, dcg, ndcg } from "./graded.ts";
import type { Metric } from "./outcome.ts";
import { thesisMap, thesisMrr, thesisPrecision, thesisRecall } from "./thesis.ts";

const METRICS: Record<string, Metric> = {
  success,
  precision,
  recall,
  mrr: reciprocalRank,
  map: averagePrecision,
  cg,
  dcg,
  ndcg,
  "thesis-accuracy": success,
  "thesis-precision": thesisPrecision,
  "thesis-recall": thesisRecall,
  "thesis-map": thesisMap,
  "thesis-mrr": thesisMrr,
};

/** Reads a name such as `ndcg@10`, or `map` for the whole ranking. */
export function parseMetric(text: string): Metric & { name: string; cutoff: number } {
  const name = text.trim().toLowerCase();
  const [, family = "", cutoff] = /^([a-z-]+)(?:@([1-9]\d{0,8}))?$/.exec(name) ?? [];
  if (!Object.hasOwn(METRICS, family)) {
    const choices = Object.keys(METRICS).join(", ");
    throw new ParmsError(
      "invalid-input",
      `${quoted(text)} is not a metric. Choose from ${choices}, alone or as in map@10.`,
    );
  }
  return { ...METRICS[family], name, cutoff: cutoff ? Number(cutoff) : Number.POSITIVE_INFINITY };
}
