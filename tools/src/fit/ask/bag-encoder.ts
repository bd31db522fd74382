import type { Random } from "@parms/common";
import { normalise } from "@parms/ranking";
import { softmaxSlopes } from "./network.ts";

export const DIMENSIONS = 128;
const SHARPNESS = 11;
const RATE = 0.5;

/** Encodes a text as the direction of its words' summed vectors, and learns them by contrast within a batch. */
export class BagEncoder {
  readonly #vectors: Float32Array;
  /** AdaGrad's sum of squared slopes, one for each word. */
  readonly #effort: Float32Array;

  constructor(uses: readonly number[], random: Random) {
    this.#vectors = Float32Array.from({ length: uses.length * DIMENSIONS }, () => (random() - 0.5) * 0.15);
    this.#effort = new Float32Array(uses.length).fill(0.05);
  }

  sum(words: readonly number[]): Float32Array {
    const sum = new Float32Array(DIMENSIONS);
    const vectors = this.#vectors;
    for (const word of words)
      for (let at = 0, start = word * DIMENSIONS; at < DIMENSIONS; at++) sum[at] += vectors[start + at];
    return sum;
  }

  /** Pulls each pair's first text towards its second, and away from the other pairs' seconds. */
  learn(pairs: readonly (readonly [number[], number[]])[], pace: number): void {
    const encode = (words: number[]) => {
      const direction = this.sum(words);
      return { words, direction, length: normalise(direction), slope: new Float32Array(DIMENSIONS) };
    };
    const anchors = pairs.map(([words]) => encode(words));
    const others = pairs.map(([, words]) => encode(words));
    const scores = new Float32Array(pairs.length);
    anchors.forEach(({ direction, slope }, own) => {
      for (let other = 0; other < scores.length; other++)
        scores[other] = SHARPNESS * product(direction, others[other].direction);
      softmaxSlopes(scores, [[own]]);
      for (let other = 0; other < scores.length; other++) {
        const factor = SHARPNESS * scores[other];
        if (Math.abs(factor) < 0.02) continue;
        const target = others[other];
        for (let at = 0; at < DIMENSIONS; at++) {
          slope[at] += factor * target.direction[at];
          target.slope[at] += factor * direction[at];
        }
      }
    });
    for (const { words, direction, length, slope } of [...anchors, ...others]) {
      if (length === 0) continue;
      const along = product(direction, slope);
      for (let at = 0; at < DIMENSIONS; at++) slope[at] = (slope[at] - along * direction[at]) / length;
      const size = product(slope, slope);
      for (const word of words) {
        this.#effort[word] += size;
        const step = (RATE * Math.min(1, 3 * pace)) / Math.sqrt(this.#effort[word]);
        for (let at = 0, start = word * DIMENSIONS; at < DIMENSIONS; at++)
          this.#vectors[start + at] -= step * slope[at];
      }
    }
  }
}

function product(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < DIMENSIONS; at++) sum += a[at] * b[at];
  return sum;
}
