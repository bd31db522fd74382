import { editDistance, letterMask, spellingKey } from "@parms/nlp";
import { stringAt } from "@parms/ranking";
import { type Evidence, TERM_TRAITS } from "./evidence.ts";

const SHORTEST_CORRECTED = 4;
const SHORTEST_WITH_TWO_EDITS = 8;

function differByAtMost(a: number, b: number, bits: number): boolean {
  let difference = a ^ b;
  for (let bit = 0; bit < bits; bit++) difference &= difference - 1;
  return difference === 0;
}

/** The commonest known term within an edit or two of an unknown one, or with the same spelling key; else -1. */
export function nearestTerm({ terms, letterMasks, termTraits }: Evidence, unknown: string): number {
  if (unknown.length < SHORTEST_CORRECTED || /\d/.test(unknown)) return -1;
  const edits = unknown.length < SHORTEST_WITH_TWO_EDITS ? 1 : 2;
  const mask = letterMask(unknown);
  const key = spellingKey(unknown);
  const first = unknown.charCodeAt(0);
  let best = -1;
  let leastCost = Number.POSITIVE_INFINITY;
  for (let term = 0; term < letterMasks.length; term++) {
    // People rarely mistype the first letter, and a word that differs there is usually another word.
    if (terms.characters[terms.starts[term]] !== first || !differByAtMost(mask, letterMasks[term], edits + 1)) continue;
    if (Math.abs(terms.starts[term + 1] - terms.starts[term] - unknown.length) > 3) continue;
    const known = stringAt(terms, term);
    const distance = spellingKey(known) === key ? 0 : editDistance(unknown, known, edits);
    const cost = 2 * distance + termTraits[term * TERM_TRAITS.length];
    if (distance <= edits && cost < leastCost) [best, leastCost] = [term, cost];
  }
  return best;
}
