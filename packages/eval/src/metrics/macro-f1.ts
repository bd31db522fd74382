import { ratio, sum } from "./outcome.ts";

export interface LabelScores {
  macroF1: number;
  accuracy: number;
  perLabel: Record<string, { precision: number; recall: number; f1: number; support: number }>;
}

/** The unweighted mean of F1 over the labels that `gold` uses. An item with no prediction counts as wrong. */
export function macroF1(gold: readonly string[], predicted: readonly (string | undefined)[]): LabelScores {
  const counts = new Map(gold.map((label) => [label, { right: 0, given: 0, support: 0 }]));
  gold.forEach((label, at) => {
    const [truth, guess] = [counts.get(label), counts.get(predicted[at] as string)];
    if (truth) truth.support++;
    if (guess) guess.given++;
    if (truth && truth === guess) truth.right++;
  });
  const perLabel = [...counts].map(([label, { right, given, support }]) => {
    const f1 = ratio(2 * right, given + support);
    return [label, { precision: ratio(right, given), recall: ratio(right, support), f1, support }] as const;
  });
  return {
    macroF1: ratio(sum(perLabel.map(([, { f1 }]) => f1)), perLabel.length),
    accuracy: ratio(sum([...counts.values()].map(({ right }) => right)), gold.length),
    perLabel: Object.fromEntries(perLabel),
  };
}
