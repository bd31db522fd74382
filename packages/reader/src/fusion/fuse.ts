import { LONGEST_SPAN, spanChances } from "../chances.ts";
import { applyTagger, scoresOf, type Tagger } from "../network/tagger.ts";
import type { Scores } from "../types.ts";

/** The mean of the readers' logits. A reader that says nothing of shape counts as 0 there. */
function averageScores(all: readonly Scores[]): Scores {
  const mean = (arrays: Float32Array[]): Float32Array => {
    const sum = new Float32Array(arrays[0].length);
    for (const array of arrays) for (let at = 0; at < sum.length; at++) sum[at] += array[at] / all.length;
    return sum;
  };
  const shapes = all.flatMap(({ shape }) => shape ?? []);
  return {
    start: mean(all.map(({ start }) => start)),
    end: mean(all.map(({ end }) => end)),
    none: all.reduce((sum, { none }) => sum + none, 0) / all.length,
    shape:
      shapes.length === 0
        ? undefined
        : { inside: mean(shapes.map(({ inside }) => inside)), lengths: mean(shapes.map(({ lengths }) => lengths)) },
  };
}

const FUSION_INPUTS = 6;

/**
 * For each word, the mean, highest and lowest of the readers' log-chances that the answer starts there, and the same
 * for its end. Being pooled, these suit any number of readers, in any order and on any scale.
 */
export function fusionRows(all: readonly Scores[]): Float32Array {
  const count = all[0].start.length;
  const rows = new Float32Array(count * FUSION_INPUTS);
  all.forEach((scores, reader) => {
    const chances = spanChances(scores);
    const edges = new Float64Array(2 * count);
    for (let first = 0; first < count; first++) {
      for (let extra = 0; extra < Math.min(LONGEST_SPAN, count - first); extra++) {
        edges[2 * first] += chances[first * LONGEST_SPAN + extra];
        edges[2 * (first + extra) + 1] += chances[first * LONGEST_SPAN + extra];
      }
    }
    edges.forEach((chance, edge) => {
      const [value, at] = [Math.log(chance + 1e-6) / 4 + 1, 3 * edge];
      rows[at] += value / all.length;
      if (reader === 0 || value > rows[at + 1]) rows[at + 1] = value;
      if (reader === 0 || value < rows[at + 2]) rows[at + 2] = value;
    });
  });
  return rows;
}

/** Adds a fusion network's logits to the readers' mean. */
export function corrected(mean: Scores, logits: Float32Array): Scores {
  const scores = scoresOf(logits, mean.none);
  const add = (sum: Float32Array, part?: Float32Array): void => {
    for (let at = 0; part && at < sum.length; at++) sum[at] += part[at];
  };
  add(scores.start, mean.start);
  add(scores.end, mean.end);
  add(scores.shape.inside, mean.shape?.inside);
  add(scores.shape.lengths, mean.shape?.lengths);
  return scores;
}

/** Fuses several readers' scores of one passage: by their mean, or through an MLP or LSTM that corrects the mean. */
export function fuseScores(all: readonly Scores[], network?: Tagger): Scores {
  const mean = averageScores(all);
  return network ? corrected(mean, applyTagger(network, fusionRows(all)).logits) : mean;
}
