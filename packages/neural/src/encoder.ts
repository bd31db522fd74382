import { readConfig, unusable } from "./folder.ts";
import { type ModelOptions, openModel, type Row, type RunOptions, runBatched } from "./model.ts";

/** Words that a model was trained to see before each kind of text, such as E5's `query: `. */
export interface Prompts {
  query?: string;
  document?: string;
}

export interface EncodeOptions extends RunOptions {
  /** `document` by default. */
  role?: keyof Prompts;
}

export interface Encoder {
  dimensions: number;
  /** A row of `dimensions` numbers for each text, in order. Each row has length 1. */
  encode(texts: readonly string[], options?: EncodeOptions): Promise<Float32Array>;
  close(): Promise<void>;
}

type Pool = (states: Row, tokens: number, vector: Float32Array) => void;

const sumPool: Pool = ({ values, width }, tokens, vector) => {
  for (let token = 0; token < tokens; token++)
    for (let at = 0; at < width; at++) vector[at] += values[token * width + at];
};

const maxPool: Pool = ({ values, width }, tokens, vector) => {
  vector.fill(Number.NEGATIVE_INFINITY);
  for (let at = 0; at < tokens * width; at++) vector[at % width] = Math.max(vector[at % width], values[at]);
};

function poolingOf(folder: string): Pool {
  const modes = readConfig<Record<string, boolean>>(folder, "1_Pooling/config.json");
  if (modes.pooling_mode_cls_token) return (states, _, vector) => sumPool(states, 1, vector);
  if (modes.pooling_mode_lasttoken || modes.pooling_mode_weightedmean_tokens)
    throw unusable(folder, "only mean, max and first-token pooling are known");
  // A sum has the direction of the mean.
  return modes.pooling_mode_max_tokens ? maxPool : sumPool;
}

function promptsOf(folder: string): Prompts {
  const { prompts } = readConfig<{ prompts: Record<string, string> }>(folder, "config_sentence_transformers.json");
  return { query: prompts?.query, document: prompts?.document || prompts?.passage };
}

export async function openEncoder(
  folder: string,
  options: ModelOptions & { prompts?: Prompts } = {},
): Promise<Encoder> {
  const pool = poolingOf(folder);
  const { prompts = promptsOf(folder) } = options;
  const { tokenizer, network, longest } = await openModel(folder, options);
  const output = ["last_hidden_state", "token_embeddings"].filter((name) => network.outputs.includes(name)).slice(0, 1);
  if (output.length === 0) throw unusable(folder, "it is not a sentence encoder");
  const { max_seq_length } = readConfig<{ max_seq_length: number }>(folder, "sentence_bert_config.json");
  const limit = Math.min(longest, max_seq_length ?? tokenizer.truncation ?? longest);
  const empty = tokenizer.sequence([]);
  const dimensions = (await network.run([empty], output))[output[0]].dims[2];
  return {
    dimensions,
    close: network.close,
    async encode(texts, { role = "document", maxTokens = limit, ...progress } = {}) {
      const room = Math.min(limit, maxTokens) - empty.ids.length;
      const sequences = texts.map((text) => tokenizer.sequence(tokenizer.text((prompts[role] ?? "") + text, room)));
      const vectors = new Float32Array(texts.length * dimensions);
      await runBatched(network, sequences, output, progress, (index, [states]) => {
        const vector = vectors.subarray(index * dimensions, (index + 1) * dimensions);
        pool(states, sequences[index].ids.length, vector);
        const length = Math.hypot(...vector) || 1;
        for (let at = 0; at < dimensions; at++) vector[at] /= length;
      });
      return vectors;
    },
  };
}
