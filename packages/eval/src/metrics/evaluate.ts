import { ParmsError } from "@parms/common";
import { type Judgments, NO_ANSWER, type Run } from "../types.ts";
import { parseMetric } from "./names.ts";
import { cutAt, type Outcome, outcomeOf, ratio } from "./outcome.ts";

export const DEFAULT_METRICS = [
  "success@1",
  "success@5",
  "success@10",
  "precision@10",
  "recall@10",
  "mrr@10",
  "map@10",
  "ndcg@10",
];

export interface EvaluateOptions {
  /** The lowest grade that counts as relevant. By default, any above 0. CG, DCG and nDCG use the grades themselves. */
  minGrade?: number;
}

export interface Evaluation {
  /** The judged questions, in the order of every list below. */
  questions: string[];
  /** Each metric over all questions, by its lower-case name. */
  means: Record<string, number>;
  perQuestion: Record<string, number[]>;
  /** For each question, the ranks from 1 that hold a relevant document. */
  ranks: number[][];
  /** Judged questions that the run lacks. They score 0. */
  missing: string[];
  /** Questions of the run that have no judgments. They are left out. */
  unjudged: string[];
}

/** Task A's rule: where the only right answer is -1, a run is wholly right if it gives that alone, else wholly wrong. */
function noAnswerOutcome(ranking: readonly string[]): Outcome {
  const right = ranking.length === 1 && ranking[0] === NO_ANSWER;
  return outcomeOf(right ? ranking : ranking.map(() => ""), new Map([[NO_ANSWER, 1]]), 1);
}

export function evaluate(
  judgments: Judgments,
  run: Run,
  metricNames: readonly string[] = DEFAULT_METRICS,
  { minGrade = 0 }: EvaluateOptions = {},
): Evaluation {
  if (judgments.size === 0)
    throw new ParmsError("invalid-input", "No question has a judgment, so nothing can be scored.");
  const metrics = metricNames.map((name) => ({ ...parseMetric(name), values: [] as number[], total: 0, weights: 0 }));
  const ranks: number[][] = [];
  const missing: string[] = [];
  for (const [question, grades] of judgments) {
    const ranking = run.get(question) ?? [];
    if (ranking.length === 0) missing.push(question);
    const unanswerable =
      (grades.get(NO_ANSWER) ?? 0) > 0 && [...grades.values()].filter((grade) => grade > 0).length === 1;
    const whole = unanswerable ? noAnswerOutcome(ranking) : outcomeOf(ranking, grades, minGrade);
    ranks.push(whole.ranks);
    for (const metric of metrics) {
      const outcome = cutAt(whole, unanswerable ? 1 : metric.cutoff);
      const [value, weight] = [metric.value(outcome), metric.weight?.(outcome) ?? 1];
      metric.values.push(value);
      metric.total += value * weight;
      metric.weights += weight;
    }
  }
  return {
    questions: [...judgments.keys()],
    means: Object.fromEntries(metrics.map(({ name, total, weights }) => [name, ratio(total, weights)])),
    perQuestion: Object.fromEntries(metrics.map(({ name, values }) => [name, values])),
    ranks,
    missing,
    unjudged: [...run.keys()].filter((question) => !judgments.has(question)),
  };
}
