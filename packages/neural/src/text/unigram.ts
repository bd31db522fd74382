export interface UnigramModel {
  vocab: [piece: string, score: number][];
  unk_id: number;
}

const UNKNOWN_SCORE = -100;

/**
 * Cuts a word into the likeliest pieces of a SentencePiece vocabulary. The tokenizer library
 * would do it with a tree of one object a letter, which is most of a multilingual model's memory.
 */
export function unigramCutter({ vocab, unk_id }: UnigramModel): (word: string) => number[] {
  const ids = new Map<string, number>();
  const scores = new Float64Array(vocab.length);
  let longest = 1;
  vocab.forEach(([piece, score], id) => {
    // Control tokens such as </s> have no score, and text must not spell them.
    if (score !== 0) ids.set(piece, id);
    scores[id] = score;
    longest = Math.max(longest, piece.length);
  });
  return (word) => {
    const best = [{ score: 0, start: 0, id: unk_id }];
    for (let end = 1; end <= word.length; end++) {
      best[end] = { score: best[end - 1].score + UNKNOWN_SCORE, start: end - 1, id: unk_id };
      for (let start = Math.max(0, end - longest); start < end; start++) {
        const id = ids.get(word.slice(start, end));
        if (id !== undefined && best[start].score + scores[id] > best[end].score)
          best[end] = { score: best[start].score + scores[id], start, id };
      }
    }
    const pieces: number[] = [];
    for (let end = word.length; end > 0; end = best[end].start)
      if (best[end].id !== unk_id || pieces.at(-1) !== unk_id) pieces.push(best[end].id);
    return pieces.reverse();
  };
}
