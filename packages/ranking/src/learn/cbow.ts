import { logistic } from "../fusion/network.ts";
import type { Learner } from "./learner.ts";

const WINDOW = 8;
const NEGATIVES = 4;
const EPOCHS = 5;
const RATE = 0.1;
/** Terms with more than this share of the text are passed over at random. */
const COMMON = 2e-4;
/** A small corpus is cheap to read, and its words are all "common". */
const LEAST_COMMON_COUNT = 50;

/** Continuous bag of words with negative sampling: the mean of a term's neighbours learns to predict it. */
export const cbow: Learner = ({ texts: { starts, items }, termCount, dimensions, random }) => {
  const counts = new Float64Array(termCount);
  for (const term of items) counts[term]++;
  const kept = counts.map((count) => Math.sqrt(Math.max(LEAST_COMMON_COUNT, COMMON * items.length) / count));
  const noise = Uint32Array.from([...counts].flatMap((count, term) => Array(Math.ceil(count ** 0.75)).fill(term)));
  const inputs = Float32Array.from({ length: termCount * dimensions }, () => (random() - 0.5) / dimensions);
  const outputs = new Float32Array(inputs.length);
  const mean = new Float32Array(dimensions);
  const change = new Float32Array(dimensions);

  function predict(term: number, truth: number, rate: number): void {
    const row = term * dimensions;
    let sum = 0;
    for (let at = 0; at < dimensions; at++) sum += mean[at] * outputs[row + at];
    const step = rate * (truth - logistic(sum));
    for (let at = 0; at < dimensions; at++) {
      change[at] += step * outputs[row + at];
      outputs[row + at] += step * mean[at];
    }
  }

  function learn(text: Uint32Array, centre: number, rate: number): void {
    const reach = 1 + Math.floor(random() * WINDOW);
    const [first, end] = [Math.max(0, centre - reach), Math.min(text.length, centre + reach + 1)];
    const share = 1 / (end - first - 1);
    mean.fill(0);
    change.fill(0);
    for (let other = first; other < end; other++) {
      if (other === centre) continue;
      for (let at = 0, row = text[other] * dimensions; at < dimensions; at++) mean[at] += share * inputs[row + at];
    }
    predict(text[centre], 1, rate);
    for (let count = 0; count < NEGATIVES; count++) predict(noise[Math.floor(random() * noise.length)], 0, rate);
    for (let other = first; other < end; other++) {
      if (other === centre) continue;
      for (let at = 0, row = text[other] * dimensions; at < dimensions; at++) inputs[row + at] += change[at];
    }
  }

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (let number = 0; number + 1 < starts.length; number++) {
      const text = items.subarray(starts[number], starts[number + 1]).filter((term) => random() < kept[term]);
      const rate = RATE * (1 - (epoch + starts[number] / items.length) / EPOCHS);
      if (text.length > 1) for (let centre = 0; centre < text.length; centre++) learn(text, centre, rate);
    }
  }
  return inputs;
};
