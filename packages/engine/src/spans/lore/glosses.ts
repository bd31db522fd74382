import type { Word } from "@parms/nlp";

function likeness(a: Word, b: Word): number {
  if (a.folded === b.folded) return a.stop ? 1 : 4;
  if (a.stop || b.stop) return 0;
  return a.term === b.term ? 3 : a.root !== undefined && a.root === b.root ? 2 : 0;
}

/** The pairs of places at which a commentary repeats its verse, in order in both: a weighted common subsequence. */
function anchors(verse: readonly Word[], comment: readonly Word[]): [number, number][] {
  const width = comment.length + 1;
  const best = new Uint16Array((verse.length + 1) * width);
  for (let word = verse.length - 1; word >= 0; word--) {
    for (let said = comment.length - 1, at = word * width + said; said >= 0; said--, at--)
      best[at] = Math.max(best[at + 1], best[at + width], best[at + width + 1] + likeness(verse[word], comment[said]));
  }
  const pairs: [number, number][] = [];
  for (let word = 0, said = 0; word < verse.length && said < comment.length; ) {
    const [at, gain] = [word * width + said, likeness(verse[word], comment[said])];
    if (gain > 0 && best[at] === best[at + width + 1] + gain) pairs.push([word++, said++]);
    else if (best[at] === best[at + width]) word++;
    else said++;
  }
  return pairs;
}

/** Past this many words for one of the verse's, a commentary has left the wording for other matters. */
const LONGEST_GLOSS = 8;

/**
 * Shares a commentary's words out among those of its verse. What stands between two repeated words explains the
 * verse's words between them, or else the first of the two.
 */
export function glossesOf(verse: readonly Word[], comment: readonly Word[]): Word[][] {
  const glosses: Word[][] = verse.map(() => []);
  let [word, said] = [-1, -1];
  for (const [nextWord, nextSaid] of [...anchors(verse, comment), [verse.length, comment.length]]) {
    const [words, between] = [nextWord - word - 1, comment.slice(said + 1, nextSaid)];
    between.forEach((gloss, at) => {
      const owner = glosses[words > 0 ? word + 1 + Math.floor((at * words) / between.length) : Math.max(0, word)];
      if (!gloss.stop && owner.length < LONGEST_GLOSS) owner.push(gloss);
    });
    [word, said] = [nextWord, nextSaid];
  }
  return glosses;
}
