/** What a ranking found for one question, down to a cut-off. Every metric is a function of this. */
export interface Outcome {
  /** The ranks, from 1 and rising, that hold a relevant document. */
  ranks: number[];
  /** Each retrieved document with a grade above 0. */
  gains: { rank: number; grade: number }[];
  /** All the grades above 0, highest first. */
  ideal: number[];
  relevant: number;
  retrieved: number;
  /** Infinite for the whole ranking. */
  cutoff: number;
}

export interface Metric {
  value(outcome: Outcome): number;
  /** How much the question counts in the mean. Each counts once by default. */
  weight?(outcome: Outcome): number;
}

export function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function outcomeOf(ranking: readonly string[], grades: ReadonlyMap<string, number>, minGrade: number): Outcome {
  const gains: Outcome["gains"] = [];
  const credited = new Set<string>();
  for (let at = 0; at < ranking.length; at++) {
    const grade = grades.get(ranking[at]) ?? 0;
    if (grade <= 0 || credited.has(ranking[at])) continue;
    credited.add(ranking[at]);
    gains.push({ rank: at + 1, grade });
  }
  const ideal = [...grades.values()].filter((grade) => grade > 0).sort((a, b) => b - a);
  const ranks = gains.filter(({ grade }) => grade >= minGrade).map(({ rank }) => rank);
  const relevant = ideal.filter((grade) => grade >= minGrade).length;
  return { ranks, gains, ideal, relevant, retrieved: ranking.length, cutoff: Number.POSITIVE_INFINITY };
}

export function cutAt(outcome: Outcome, cutoff: number): Outcome {
  return {
    ranks: outcome.ranks.filter((rank) => rank <= cutoff),
    gains: outcome.gains.filter(({ rank }) => rank <= cutoff),
    ideal: outcome.ideal.slice(0, cutoff),
    relevant: outcome.relevant,
    retrieved: Math.min(outcome.retrieved, cutoff),
    cutoff,
  };
}
