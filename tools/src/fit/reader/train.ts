import { type Random, seededRandom } from "@parms/common";
import { applyTagger, corrected, type Dense, type Scores, scoresOf, TAGGER_OUTPUTS, type Tagger } from "@parms/reader";
import { Adam } from "../ask/adam.ts";
import { cycle } from "../ask/network.ts";
import { taggerBackward } from "./backward.ts";
import type { Pair } from "./examples.ts";
import { spanSlopes } from "./loss.ts";

export interface Example extends Pair {
  rows: Float32Array;
  /** Scores that the tagger is to correct. */
  base?: Scores;
}

export interface Recipe {
  hidden: number;
  /** The units in each direction of the LSTM; none for an MLP. */
  memory: number;
  steps: number;
  rate: number;
  decay: number;
  /** The chance that a feature is hidden from an example. */
  dropout: number;
  seed: number;
}

const BATCH = 8;

function newTagger(inputs: number, { hidden, memory }: Recipe, random: Random): Tagger {
  const noise = (length: number, size: number): Float32Array =>
    Float32Array.from({ length }, () => (2 * random() - 1) * size);
  const dense = (from: number, to: number, size = from ** -0.5): Dense => {
    return { inputs: from, outputs: to, weights: noise((from + 1) * to, size) };
  };
  const memories = (memory > 0 ? [false, true] : []).map((backwards) => {
    const input = dense(hidden, 4 * memory);
    input.weights.fill(2, memory, 2 * memory);
    const lstm = { size: memory, backwards, input, recurrent: noise(4 * memory * memory, 0.2) };
    return { lstm, output: dense(memory, TAGGER_OUTPUTS, 0.1) };
  });
  return { hidden: dense(inputs, hidden), output: dense(hidden, TAGGER_OUTPUTS, 0.1), memories };
}

/** One question has 142 passages and most have one or two, so each is drawn by the root of its number. */
function* draw(examples: readonly Example[], random: Random): Generator<Example, never> {
  const sizes = new Map<string, number>();
  for (const { question } of examples) sizes.set(question, (sizes.get(question) ?? 0) + 1);
  const supply = cycle(examples, random);
  for (;;) {
    const example = supply.next().value;
    if (random() < (sizes.get(example.question) as number) ** -0.5) yield example;
  }
}

function withDropout(rows: Float32Array, inputs: number, dropout: number, random: Random): Float32Array {
  const factors = Float32Array.from({ length: inputs }, () => (random() < dropout ? 0 : 1 / (1 - dropout)));
  const result = new Float32Array(rows.length);
  for (let row = 0; row < rows.length; row += inputs)
    for (let input = 0; input < inputs; input++) result[row + input] = rows[row + input] * factors[input];
  return result;
}

export function trainTagger(examples: readonly Example[], recipe: Recipe): Tagger {
  const random = seededRandom(recipe.seed);
  const inputs = examples[0].rows.length / examples[0].split.words.length;
  const tagger = newTagger(inputs, recipe, random);
  const optimisers = new Map<Float32Array, Adam>();
  const gradientOf = (weights: Float32Array): Float64Array => {
    if (!optimisers.has(weights)) optimisers.set(weights, new Adam(weights as unknown as number[]));
    return (optimisers.get(weights) as Adam).gradient;
  };
  const answered = examples.filter(({ golds }) => golds.length > 0);
  const supply = draw(answered, random);
  for (let step = 0; step < recipe.steps; step++) {
    for (let count = 0; count < BATCH; count++) {
      const { rows: all, golds, base } = supply.next().value;
      const rows = withDropout(all, inputs, recipe.dropout, random);
      const pass = applyTagger(tagger, rows);
      const scores = base ? corrected(base, pass.logits) : scoresOf(pass.logits, 0);
      taggerBackward(tagger, rows, pass, spanSlopes(scores, golds), gradientOf);
    }
    for (const adam of optimisers.values()) adam.step(recipe.rate * (1 - step / recipe.steps), recipe.decay * BATCH);
  }
  return tagger;
}
