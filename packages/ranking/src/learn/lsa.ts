import { PostingsWriter } from "../postings/writer.ts";
import { unitLength, WEIGHTINGS, weigh } from "../score/weights.ts";
import type { Learner } from "./learner.ts";
import { leftSingularVectors } from "./svd.ts";

/** Latent semantic analysis: the singular vectors of the weighted table of terms by texts. */
export const lsa: Learner = ({ texts: { starts, items }, termCount, dimensions, random }) => {
  const writer = new PostingsWriter();
  for (let text = 0; text + 1 < starts.length; text++) {
    for (let at = starts[text]; at < starts[text + 1]; at++) writer.add(items[at]);
    writer.endDocument();
  }
  const weights = weigh(writer.finish(), { rarity: WEIGHTINGS.bm25.rarity, strength: Math.log1p });
  return leftSingularVectors(unitLength(weights), termCount, dimensions, random);
};
