import type { Passage } from "./passage.ts";

/**
 * What a reader makes of a passage, as logits over its words. A span's logit is its first word's `start` plus its
 * last word's `end`, plus whatever the reader says of its shape.
 */
export interface Scores {
  start: Float32Array;
  end: Float32Array;
  /** The chance, from 0 to 1, that the passage has no answer. */
  none: number;
  shape?: Shape;
}

interface Shape {
  /** Added for each word that a span covers. */
  inside: Float32Array;
  /** For each word, a logit for each of the `LENGTH_CLASSES` of a span that starts there. */
  lengths: Float32Array;
}

export interface Reader {
  read(question: string, passage: Passage): Scores | Promise<Scores>;
}

export interface AnswerSpan {
  /** Exactly `passage.slice(start, end)`. */
  text: string;
  start: number;
  end: number;
  /** Positions among the passage's white-space tokens, from 0, both inclusive. */
  firstToken: number;
  lastToken: number;
  /** The span's expected F1 against a right answer, from 0 to 1. */
  score: number;
}
