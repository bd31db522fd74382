import type { Random } from "@parms/common";
import type { Lists } from "../postings/lists.ts";

interface Lesson {
  /** Each text as the numbers of its terms, in order. */
  texts: Lists;
  termCount: number;
  dimensions: number;
  random: Random;
}

/** Learns a row of `dimensions` numbers for each term. */
export type Learner = (lesson: Lesson) => Float32Array;
