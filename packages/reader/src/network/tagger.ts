import { LENGTH_CLASSES } from "../chances.ts";
import type { Scores } from "../types.ts";
import { applyDense, type Dense } from "./dense.ts";
import { applyLstm, type Lstm, type LstmSteps } from "./lstm.ts";

/** A small network from a row of features for each word to logits for it: an MLP, with LSTMs beside it or none. */
export interface Tagger {
  hidden: Dense;
  output: Dense;
  memories: { lstm: Lstm; output: Dense }[];
}

export interface TaggerPass {
  hidden: Float32Array;
  memories: LstmSteps[];
  /** For each word: start, end, inside, then each class of length. */
  logits: Float32Array;
}

export const TAGGER_OUTPUTS = 3 + LENGTH_CLASSES;

export function applyTagger(tagger: Tagger, rows: Float32Array): TaggerPass {
  const hidden = applyDense(tagger.hidden, rows);
  for (let at = 0; at < hidden.length; at++) if (hidden[at] < 0) hidden[at] = 0;
  const logits = applyDense(tagger.output, hidden);
  const memories = tagger.memories.map(({ lstm, output }) => {
    const steps = applyLstm(lstm, hidden);
    const added = applyDense(output, steps.states);
    for (let at = 0; at < logits.length; at++) logits[at] += added[at];
    return steps;
  });
  return { hidden, memories, logits };
}

/** Every word of a span adds its `inside`, so a tagger gives it in smaller units. */
export const INSIDE_SCALE = 0.1;

export function scoresOf(logits: Float32Array, none: number): Required<Scores> {
  const count = logits.length / TAGGER_OUTPUTS;
  const [start, end, inside] = [0, 1, 2].map(() => new Float32Array(count));
  const lengths = new Float32Array(count * LENGTH_CLASSES);
  for (let word = 0, at = 0; word < count; word++) {
    start[word] = logits[at++];
    end[word] = logits[at++];
    inside[word] = logits[at++] * INSIDE_SCALE;
    for (let kind = 0; kind < LENGTH_CLASSES; kind++) lengths[word * LENGTH_CLASSES + kind] = logits[at++];
  }
  return { start, end, none, shape: { inside, lengths } };
}
