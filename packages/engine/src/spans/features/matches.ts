import type { Lore } from "../lore/lore.ts";
import type { Asked } from "./asked.ts";
import type { Columns } from "./columns.ts";
import type { Placed } from "./placed.ts";

/** For each term of a verse's lines in the question index, how like the question the best line with it is. */
function termsOfLikeLines(lore: Lore, asked: Asked, verse: number): Map<number, number> {
  const found = new Map<number, number>();
  const { lines, verseLines, vectorLengths } = lore;
  for (let at = verseLines.starts[verse]; at < verseLines.starts[verse + 1]; at++) {
    const terms = lines.items.subarray(lines.starts[verseLines.items[at]], lines.starts[verseLines.items[at] + 1]);
    let [pull, squares] = [0, 1e-6];
    for (const term of terms) {
      pull += asked.pull(term);
      squares += vectorLengths[term] ** 2;
    }
    const likeness = pull / Math.sqrt(2 * squares);
    for (const term of terms) found.set(term, Math.max(found.get(term) ?? 0.1, likeness));
  }
  return found;
}

/** How well each word matches the question, in each of several ways. */
export function wordMatches(make: Columns, lore: Lore, asked: Asked, { count, terms, places }: Placed): Float32Array[] {
  const matches = Array.from({ length: 7 }, () => make.blank());
  const [same, glossed, near, glossNear, fedBack, nearFeedback, indexed] = matches;
  const { weights, feedback, pull, feedbackPull } = asked;
  const { glosses, vectorLengths, rarity } = lore;
  let verse = -1;
  let ofLines = new Map<number, number>();
  for (let word = 0; word < count; word++) {
    const stem = terms[2 * word];
    const root = terms[2 * word + 1];
    const length = (stem < 0 ? 0 : vectorLengths[stem]) + (root < 0 ? 0 : vectorLengths[root]);
    same[word] = ((weights.get(stem) ?? 0) + (weights.get(root) ?? 0)) / 2;
    fedBack[word] = ((feedback.get(stem) ?? 0) + (feedback.get(root) ?? 0)) / 2;
    if (length > 0) {
      near[word] = Math.max(0, (pull(stem) + pull(root)) / length) * 1.5;
      nearFeedback[word] = Math.max(0, (feedbackPull(stem) + feedbackPull(root)) / length) * 1.5;
    }
    const place = places[word];
    if (place < 0) continue;
    for (let at = glosses.starts[place]; at < glosses.starts[place + 1]; at++) {
      const term = glosses.items[at];
      glossed[word] += (weights.get(term) ?? 0) / 2;
      glossNear[word] = Math.max(glossNear[word], pull(term) / vectorLengths[term]);
    }
    glossed[word] = Math.min(1, glossed[word]);
    if (lore.verseAt[place] !== verse) {
      verse = lore.verseAt[place];
      ofLines = termsOfLikeLines(lore, asked, verse);
    }
    indexed[word] = (ofLines.get(stem) ?? 0) * (rarity[stem] ?? 0) + (ofLines.get(root) ?? 0) * (rarity[root] ?? 0);
  }
  return matches;
}
