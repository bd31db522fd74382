import { byScore, evaluate, type Network, type Scored } from "@parms/ranking";

/** How many of the best matches are looked at closely. Passages need more, since several verses share one. */
export const DEPTH = 20;
export const PASSAGE_DEPTH = 100;

/** Candidates with a row of features each. */
export interface Described {
  candidates: Scored[];
  rows: Float32Array;
  width: number;
}

export interface Judged extends Scored {
  /** Where its row starts. */
  offset: number;
}

export function judgeVerses({ candidates, rows, width }: Described, network: Network): Judged[] {
  const judged = candidates.map(({ document }, row) => ({
    document,
    score: evaluate(network, rows, row * width),
    offset: row * width,
  }));
  return judged.sort(byScore);
}
