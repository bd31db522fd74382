import { ParmsError } from "@parms/common";
import type { Evaluation } from "../metrics/evaluate.ts";
import { parseMetric } from "../metrics/names.ts";
import { bootstrapInterval, holm, type ResamplingOptions, randomisationTest, TOLERANCE } from "./resampling.ts";

export interface Comparison {
  metric: string;
  baseline: string;
  system: string;
  /** The system's mean less the baseline's. */
  difference: number;
  /** The 95% bootstrap interval of the difference. */
  interval: [number, number];
  p: number;
  /** `p` after Holm's correction over the comparisons of this metric. */
  adjustedP: number;
  wins: number;
  ties: number;
  losses: number;
}

export interface CompareOptions extends ResamplingOptions {
  /** Tests every pair, not only each system against the first. */
  allPairs?: boolean;
}

type Named = { name: string; evaluation: Evaluation };

function comparePair(baseline: Named, system: Named, metric: string, options: CompareOptions): Comparison {
  const [before, after] = [baseline, system].map(({ evaluation }) => evaluation.perQuestion[metric]);
  if (!before || !after || baseline.evaluation.questions.join() !== system.evaluation.questions.join()) {
    throw new ParmsError("invalid-input", `Both systems must be evaluated by ${metric} on the same judgments.`);
  }
  const changes = after.map((value, at) => value - before[at]);
  const wins = changes.filter((change) => change > TOLERANCE).length;
  const losses = changes.filter((change) => change < -TOLERANCE).length;
  const p = randomisationTest(after, before, options);
  return {
    metric,
    baseline: baseline.name,
    system: system.name,
    difference: system.evaluation.means[metric] - baseline.evaluation.means[metric],
    interval: bootstrapInterval(changes, options),
    p,
    adjustedP: p,
    wins,
    ties: changes.length - wins - losses,
    losses,
  };
}

/** Tests each system against the first, by each metric. */
export function compare(
  systems: readonly Named[],
  metrics: readonly string[],
  options: CompareOptions = {},
): Comparison[] {
  return metrics.map(parseMetric).flatMap(({ name, weight }) => {
    if (weight) {
      throw new ParmsError(
        "invalid-input",
        `${name} is not a plain mean over questions, so a paired test does not apply.`,
      );
    }
    const comparisons = (options.allPairs ? systems : systems.slice(0, 1)).flatMap((baseline, at) =>
      systems.slice(at + 1).map((system) => comparePair(baseline, system, name, options)),
    );
    const adjusted = holm(comparisons.map(({ p }) => p));
    return comparisons.map((comparison, at) => ({ ...comparison, adjustedP: adjusted[at] }));
  });
}
