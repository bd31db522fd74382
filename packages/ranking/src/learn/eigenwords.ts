import { documentLengths } from "../postings/postings.ts";
import { PostingsWriter } from "../postings/writer.ts";
import type { Learner } from "./learner.ts";
import { leftSingularVectors } from "./svd.ts";

const WINDOW = 2;

/**
 * Eigenwords: canonical correlation between a term and the terms beside it. With C the square roots of their counts
 * and D its row sums, the vectors are the singular vectors of D^-½ C D^-½.
 */
export const eigenwords: Learner = ({ texts: { starts, items }, termCount, dimensions, random }) => {
  const contexts = Array.from({ length: termCount }, (): number[] => []);
  for (let text = 0; text + 1 < starts.length; text++) {
    for (let at = starts[text]; at < starts[text + 1]; at++) {
      for (let before = Math.max(starts[text], at - WINDOW); before < at; before++) {
        contexts[items[at]].push(items[before]);
        contexts[items[before]].push(items[at]);
      }
    }
  }
  const writer = new PostingsWriter();
  for (const context of contexts) {
    for (const term of context) writer.add(term);
    writer.endDocument();
  }
  const table = writer.finish();
  const { values, documents } = table;
  values.set(values.map(Math.sqrt));
  const sums = documentLengths(table);
  for (let term = 0; term + 1 < table.starts.length; term++) {
    for (let at = table.starts[term]; at < table.starts[term + 1]; at++)
      values[at] /= Math.sqrt(sums[term] * sums[documents[at]]);
  }
  return leftSingularVectors(table, termCount, dimensions, random);
};
