import { unusable } from "./folder.ts";
import { type ModelOptions, openModel, type RunOptions, runBatched } from "./model.ts";
import { windowsOver } from "./text/windows.ts";

/** For each word, the logit of an answer starting and ending there; and that of there being none. */
export interface WordLogits {
  start: Float32Array;
  end: Float32Array;
  none: number;
}

export interface Extractor {
  read(question: string, words: readonly string[], options?: RunOptions): Promise<WordLogits>;
  close(): Promise<void>;
}

const WINDOW_TOKENS = 384;
const QUESTION_TOKENS = 64;
/** The logit of a word that the tokenizer drops whole. */
const UNREAD = -30;

/** Opens an extractive question-answering model. Passages of any length are read in overlapping windows. */
export async function openExtractor(folder: string, options: ModelOptions = {}): Promise<Extractor> {
  const { tokenizer, network, longest } = await openModel(folder, options);
  const outputs = ["span_logits", "start_logits", "end_logits"].filter((name) => network.outputs.includes(name));
  if (outputs.length === 0) throw unusable(folder, "it is not an extractive question-answering model");
  const specials = tokenizer.sequence([], []).ids.length;
  return {
    close: network.close,
    async read(question, words, { maxTokens = WINDOW_TOKENS, ...progress } = {}) {
      const room = Math.min(longest, maxTokens) - specials;
      const asked = tokenizer.text(question, Math.min(QUESTION_TOKENS, room >> 1));
      const pieces = words.map((word, at) => tokenizer.word(word, at === 0));
      const ids = pieces.flat();
      const wordOf = pieces.flatMap((tokens, word) => tokens.map(() => word));
      const windows = windowsOver(ids.length, room - asked.length);
      const sequences = windows.map(({ start, end }) => tokenizer.sequence(asked, ids.slice(start, end)));
      const [start, end] = [0, 1].map(() => new Float32Array(words.length).fill(UNREAD));
      let none = -UNREAD;
      await runBatched(network, sequences, outputs, progress, (index, [first, second]) => {
        const startAt = (at: number): number => first.values[second ? at : 2 * at];
        const endAt = (at: number): number => (second ? second.values[at] : first.values[2 * at + 1]);
        const window = windows[index];
        // A passage has no answer only if none of its windows has.
        none = Math.min(none, startAt(0) + endAt(0));
        for (let token = window.ownStart; token < window.ownEnd; token++) {
          const [word, at] = [wordOf[token], sequences[index].second + token - window.start];
          start[word] = Math.max(start[word], startAt(at));
          end[word] = Math.max(end[word], endAt(at));
        }
      });
      return { start, end, none };
    },
  };
}
