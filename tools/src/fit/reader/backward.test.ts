import { seededRandom } from "@parms/common";
import { applyTagger, LONGEST_SPAN, scoresOf, spanChances } from "@parms/reader";
import { expect, test } from "vitest";
import { taggerBackward } from "./backward.ts";
import { spanSlopes } from "./loss.ts";
import { trainTagger } from "./train.ts";

test("the gradient through the span loss, the MLP and the LSTMs matches finite differences", () => {
  const random = seededRandom(1);
  const rows = Float32Array.from({ length: 6 * 5 }, () => 4 * random() - 2);
  const example = { question: "", rows, golds: [[2, 3]], split: { words: Array(6) } };
  const tagger = trainTagger([example], { hidden: 5, memory: 3, steps: 3, rate: 0.1, decay: 0, dropout: 0, seed: 1 });
  const loss = () => {
    const credits = spanChances(scoresOf(applyTagger(tagger, rows).logits, 0)).map((chance, at) => {
      const [first, extra] = [Math.floor(at / LONGEST_SPAN), at % LONGEST_SPAN];
      const shared = Math.max(0, Math.min(first + extra, 3) - Math.max(first, 2) + 1);
      return chance * ((2 * shared) / (extra + 3)) ** 8;
    });
    return -Math.log(credits.reduce((sum, credit) => sum + credit));
  };
  const gradients = new Map();
  const pass = applyTagger(tagger, rows);
  taggerBackward(tagger, rows, pass, spanSlopes(scoresOf(pass.logits, 0), example.golds), (weights) => {
    return gradients.set(weights, new Float64Array(weights.length)).get(weights);
  });
  expect(gradients.size).toBe(8);
  for (const [weights, gradient] of gradients) {
    weights.forEach((weight, at) => {
      const [above, below] = [1e-3, -1e-3].map((step) => {
        weights[at] = weight + step;
        return loss();
      });
      weights[at] = weight;
      expect(Math.abs((above - below) / 2e-3 - gradient[at])).toBeLessThan(1e-3);
    });
  }
});
