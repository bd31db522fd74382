import { INSIDE_SCALE, LONGEST_SPAN, lengthClass, type Scores, spanChances, TAGGER_OUTPUTS } from "@parms/reader";
import type { Pair } from "./examples.ts";

/** A span counts as right by this power of its F1, since the labels' own edges vary. */
const SHARPNESS = 8;

/** The slopes, in a tagger's logits, of the mean over right answers of -log E[F1 ^ SHARPNESS]. */
export function spanSlopes(scores: Scores, golds: Pair["golds"]): Float32Array {
  const count = scores.start.length;
  const chances = spanChances(scores);
  const pulls = chances.slice();
  for (const [from, to] of golds) {
    const credited: number[] = [];
    let total = 1e-300;
    for (let first = Math.max(0, from - LONGEST_SPAN + 1); first <= to; first++) {
      for (let last = Math.max(first, from); last < Math.min(count, first + LONGEST_SPAN); last++) {
        const f1 = (2 * (Math.min(last, to) - Math.max(first, from) + 1)) / (last - first + to - from + 2);
        if (f1 < 0.3 && to - from < LONGEST_SPAN) continue;
        const at = first * LONGEST_SPAN + last - first;
        const credit = chances[at] * f1 ** SHARPNESS;
        credited.push(at, credit);
        total += credit;
      }
    }
    for (let at = 0; at < credited.length; at += 2) pulls[credited[at]] -= credited[at + 1] / total / golds.length;
  }
  const slopes = new Float32Array(count * TAGGER_OUTPUTS);
  const classes = Array.from({ length: LONGEST_SPAN }, (_, extra) => 3 + lengthClass(extra));
  for (let first = 0; first < count; first++) {
    let reaching = 0;
    for (let extra = Math.min(LONGEST_SPAN, count - first) - 1; extra >= 0; extra--) {
      const pull = pulls[first * LONGEST_SPAN + extra];
      reaching += pull;
      slopes[(first + extra) * TAGGER_OUTPUTS + 1] += pull;
      slopes[(first + extra) * TAGGER_OUTPUTS + 2] += reaching * INSIDE_SCALE;
      slopes[first * TAGGER_OUTPUTS + classes[extra]] += pull;
    }
    slopes[first * TAGGER_OUTPUTS] = reaching;
  }
  return slopes;
}
