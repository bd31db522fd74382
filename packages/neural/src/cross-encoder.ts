import { unusable } from "./folder.ts";
import { type ModelOptions, openModel, type RunOptions, runBatched } from "./model.ts";

export interface CrossEncoder {
  /** How well each passage answers the question, as a logit. */
  score(question: string, passages: readonly string[], options?: RunOptions): Promise<Float32Array>;
  close(): Promise<void>;
}

export async function openCrossEncoder(folder: string, options: ModelOptions = {}): Promise<CrossEncoder> {
  const { tokenizer, network, longest } = await openModel(folder, options);
  if (!network.outputs.includes("logits")) throw unusable(folder, "it is not a cross-encoder");
  const specials = tokenizer.sequence([], []).ids.length;
  return {
    close: network.close,
    async score(question, passages, { maxTokens = longest, ...progress } = {}) {
      const room = Math.min(longest, maxTokens) - specials;
      const asked = tokenizer.text(question, room >> 1);
      const pairs = passages.map((passage) => tokenizer.sequence(asked, tokenizer.text(passage, room - asked.length)));
      const scores = new Float32Array(passages.length);
      await runBatched(network, pairs, ["logits"], progress, (index, [{ values, width }]) => {
        scores[index] = width > 1 ? values[width - 1] - values[0] : values[0];
      });
      return scores;
    },
  };
}
