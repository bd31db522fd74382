import { seededRandom } from "@parms/common";
import type { Network } from "@parms/ranking";
import { logistic } from "@parms/ranking";
import { fitNetwork } from "../ask/network.ts";
import type { Pair } from "./examples.ts";

/** A logistic model of a pair having no answer. */
export function fitNone(pairs: readonly (Pair & { whole: Float32Array })[]): Network {
  const lists = pairs.map(({ whole, golds }) => ({
    rows: whole,
    weight: 1,
    slopes(scores: Float32Array): void {
      scores[0] = logistic(scores[0]) - Number(golds.length === 0);
    },
  }));
  const training = { units: 0, decay: 0.0002, steps: 2000, random: seededRandom(1) };
  return fitNetwork(lists, { inputs: pairs[0].whole.length, ...training });
}
