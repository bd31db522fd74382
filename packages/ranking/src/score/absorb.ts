import { byScore, type Scored } from "./top.ts";

/** The thesis's re-ranking: going down the list, each takes the score of every lower related one, which drops out. */
export function absorbRelated(ranked: readonly Scored[], relatedTo: (document: number) => Iterable<number>): Scored[] {
  const lower = new Map(ranked.map(({ document, score }) => [document, score]));
  const result: Scored[] = [];
  for (const [document, own] of lower) {
    lower.delete(document);
    let score = own;
    for (const other of relatedTo(document)) {
      score += lower.get(other) ?? 0;
      lower.delete(other);
    }
    result.push({ document, score });
  }
  return result.sort(byScore);
}
