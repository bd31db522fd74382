import { type Random, shuffled } from "@parms/common";
import { evaluate, type Network } from "@parms/ranking";
import { Adam } from "./adam.ts";

export class NetworkTrainer {
  readonly network: Network;
  readonly #weights: Adam;
  readonly #units: Adam;

  constructor(inputs: number, units: number, random: Random) {
    const small = (): number => (random() - 0.5) * 0.4;
    const weights = Array.from({ length: (inputs + 1) * (units + 1) }, (_, at) => (at <= inputs ? 0 : small()));
    this.network = { inputs, weights, units: Array.from({ length: units }, small) };
    this.#weights = new Adam(weights);
    this.#units = new Adam(this.network.units);
  }

  /** Gathers the gradient for one row, given the loss's slope in the network's output. */
  learn(features: Float32Array, offset: number, slope: number): void {
    const { inputs, weights, units } = this.network;
    const { gradient } = this.#weights;
    for (let unit = -1, at = 0; unit < units.length; unit++, at += inputs + 1) {
      let factor = slope;
      if (unit >= 0) {
        let sum = weights[at];
        for (let input = 0; input < inputs; input++) sum += weights[at + 1 + input] * features[offset + input];
        if (sum <= 0) continue;
        this.#units.gradient[unit] += slope * sum;
        factor *= units[unit];
      }
      gradient[at] += factor;
      for (let input = 0; input < inputs; input++) gradient[at + 1 + input] += factor * features[offset + input];
    }
  }

  step(rate: number, decay: number): void {
    this.#weights.step(rate, decay);
    this.#units.step(rate, decay);
  }
}

/** Rows to score together. `slopes` turns their scores into the loss's slope in each, in place. */
export interface RowList {
  rows: Float32Array;
  weight: number;
  slopes(scores: Float32Array): void;
}

export interface Training {
  inputs: number;
  units: number;
  decay: number;
  steps: number;
  random: Random;
}

const BATCH = 48;

/** An endless, seeded supply of items. */
export function* cycle<T>(items: readonly T[], random: Random): Generator<T, never> {
  for (;;) yield* shuffled(items, random);
}

export function fitNetwork(lists: readonly RowList[], { inputs, units, decay, steps, random }: Training): Network {
  const trainer = new NetworkTrainer(inputs, units, random);
  const meanWeight = lists.reduce((sum, { weight }) => sum + weight, 0) / lists.length;
  const supply = cycle(lists, random);
  for (let step = 0; step < steps; step++) {
    for (let count = 0; count < BATCH; count++) {
      const { rows, weight, slopes } = supply.next().value;
      const scores = new Float32Array(rows.length / inputs);
      for (let row = 0; row < scores.length; row++) scores[row] = evaluate(trainer.network, rows, row * inputs);
      slopes(scores);
      for (let row = 0; row < scores.length; row++)
        trainer.learn(rows, row * inputs, (scores[row] * weight) / meanWeight / BATCH);
    }
    trainer.step(0.04 * (1 - step / steps), decay);
  }
  return trainer.network;
}

/**
 * Turns scores into the slopes of a softmax loss, in place. Each group is one right answer, which any of its rows
 * may give. Half of the loss asks for each group and half for any of them.
 */
export function softmaxSlopes(scores: Float32Array, groups: readonly (readonly number[])[]): void {
  let highest = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < scores.length; at++) highest = Math.max(highest, scores[at]);
  let total = 0;
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp(scores[at] - highest) + 1e-20;
    total += scores[at];
  }
  const masses = groups.map((group) => group.reduce((sum, row) => sum + scores[row], 0));
  const anyMass = masses.reduce((sum, mass) => sum + mass, 0);
  const pulls = groups.map((group, at) =>
    group.map((row) => (scores[row] / masses[at] / groups.length + scores[row] / anyMass) / 2),
  );
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
  groups.forEach((group, at) => {
    for (let member = 0; member < group.length; member++) scores[group[member]] -= pulls[at][member];
  });
}
