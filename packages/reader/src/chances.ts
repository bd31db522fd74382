import type { Scores } from "./types.ts";

/** In words. */
export const LONGEST_SPAN = 48;

/** The most words in each class of length. */
const LENGTH_LIMITS = [1, 3, 6, 11, 20, LONGEST_SPAN];
export const LENGTH_CLASSES = 6;

/** The class of a span with `extra` words after its first. */
export function lengthClass(extra: number): number {
  let found = 0;
  while (extra >= LENGTH_LIMITS[found]) found++;
  return found;
}

const bounded = (logit: number): number => Math.exp(Math.max(-60, Math.min(60, logit)));

/** The chance of each span being the answer, given that there is one, at `first * LONGEST_SPAN + extra words`. */
export function spanChances({ start, end, shape }: Pick<Scores, "start" | "end" | "shape">): Float64Array {
  const count = start.length;
  const chances = new Float64Array(count * LONGEST_SPAN);
  const [ends, insides] = [new Float64Array(count), new Float64Array(count).fill(1)];
  for (let word = 0; word < count; word++) {
    ends[word] = bounded(end[word]);
    if (shape) insides[word] = Math.exp(Math.max(-10, Math.min(10, shape.inside[word])));
  }
  let total = 0;
  for (let first = 0; first < count; first++) {
    const room = Math.min(LONGEST_SPAN, count - first);
    let covered = 1;
    for (let kind = 0, extra = 0; extra < room; kind++) {
      const opening = bounded(start[first] + (shape ? shape.lengths[first * LENGTH_CLASSES + kind] : 0));
      for (const limit = Math.min(room, LENGTH_LIMITS[kind]); extra < limit; extra++) {
        covered *= insides[first + extra];
        const weight = opening * covered * ends[first + extra];
        chances[first * LONGEST_SPAN + extra] = weight;
        total += weight;
      }
    }
  }
  for (let at = 0; at < chances.length; at++) chances[at] /= total;
  return chances;
}
