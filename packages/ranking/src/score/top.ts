export interface Scored {
  document: number;
  score: number;
}

/** Past this many, sorting all the candidates is quicker than keeping a short list in order. */
const SHORT_LIST = 256;

export function byScore(a: Scored, b: Scored): number {
  return b.score - a.score || a.document - b.document;
}

/** The `count` best documents with a score above `floor`. Of two equal scores the earlier document wins. */
export function topScores(scores: Float32Array, count: number, floor = 0): Scored[] {
  const best: Scored[] = [];
  if (count > SHORT_LIST) {
    for (let document = 0; document < scores.length; document++) {
      if (scores[document] > floor) best.push({ document, score: scores[document] });
    }
    return best.sort(byScore).slice(0, count);
  }
  let threshold = count > 0 ? floor : Number.POSITIVE_INFINITY;
  for (let document = 0, end = scores.length; document < end; document++) {
    const score = scores[document];
    if (!(score > threshold)) continue;
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && best[place - 1].score < score; place--) best[place] = best[place - 1];
    best[place] = { document, score };
    if (best.length === count) threshold = best[count - 1].score;
  }
  return best;
}
