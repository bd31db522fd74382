import { documentLengths, type Postings } from "./postings.ts";
import { transpose } from "./writer.ts";

export interface Counterpart {
  term: number;
  /** The share of the source term's occurrences that it accounts for. */
  share: number;
}

const ROUNDS = 3;
/** Keeps a rare target term from claiming every word of its few documents. */
const SMOOTHING = 5;

/**
 * For each term of `source`, the terms of `target` that translate it, the likeliest first. Both count the same
 * documents in two languages. This is IBM's Model 1, run for one source term at a time so that it needs no table.
 */
export function translateTerms(source: Postings, target: Postings, leastShare: number): Counterpart[][] {
  const forward = transpose(target);
  const { starts, documents: terms, values } = forward;
  const frequency = documentLengths(forward);
  const chance = new Float64Array(frequency.length);
  const claimed = new Float64Array(frequency.length);
  return Array.from({ length: source.starts.length - 1 }, (_, term) => {
    const [first, last] = [source.starts[term], source.starts[term + 1]];
    const rivals: number[] = [];
    let occurrences = 0;
    for (let entry = first; entry < last; entry++) {
      const document = source.documents[entry];
      occurrences += source.values[entry];
      for (let at = starts[document]; at < starts[document + 1]; at++) {
        if (claimed[terms[at]] === 0) rivals.push(terms[at]);
        claimed[terms[at]] += values[at] * source.values[entry];
      }
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const rival of rivals) {
        chance[rival] = claimed[rival] / (frequency[rival] + SMOOTHING);
        claimed[rival] = 0;
      }
      for (let entry = first; entry < last; entry++) {
        const [start, end] = [starts[source.documents[entry]], starts[source.documents[entry] + 1]];
        let total = 0;
        for (let at = start; at < end; at++) total += chance[terms[at]] * values[at];
        const scale = source.values[entry] / total;
        for (let at = start; at < end; at++) claimed[terms[at]] += chance[terms[at]] * values[at] * scale;
      }
    }
    const counterparts: Counterpart[] = [];
    for (const rival of rivals) {
      if (claimed[rival] >= leastShare * occurrences)
        counterparts.push({ term: rival, share: claimed[rival] / occurrences });
      claimed[rival] = 0;
    }
    return counterparts.sort((a, b) => b.share - a.share);
  });
}
