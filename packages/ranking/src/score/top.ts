export interface Scored {
  document: number;
  score: number;
}

/** Past this many, sorting all the candidates is quicker than keeping a short list in order. */
const SHORT_LIST = 256;
const leaders = new Int32Array(SHORT_LIST);
const leadingScores = new Float32Array(SHORT_LIST);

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
  let size = 0;
  for (let document = 0, end = scores.length; document < end; document++) {
    const score = scores[document];
    if (!(score > threshold)) continue;
    let place = size < count ? size++ : size - 1;
    for (; place > 0 && leadingScores[place - 1] < score; place--) {
      leadingScores[place] = leadingScores[place - 1];
      leaders[place] = leaders[place - 1];
    }
    leadingScores[place] = score;
    leaders[place] = document;
    if (size === count) threshold = leadingScores[size - 1];
  }
  for (let place = 0; place < size; place++) best.push({ document: leaders[place], score: leadingScores[place] });
  return best;
}
