import { messageOf, type OnProgress, ParmsError } from "@parms/common";
import { type ModelConfig, readConfig, unusable, weightsIn } from "./folder.ts";
import { type Network, type NetworkOptions, openNetwork } from "./network.ts";
import { loadRuntime } from "./runtime.ts";
import { openTokenizer, type Sequence, type Tokenizer } from "./text/tokenizer.ts";

export interface ModelOptions extends NetworkOptions {
  /** The data folder that `installRuntime` was given. */
  home?: string;
}

export interface RunOptions {
  /** Cuts texts shorter than the model would. */
  maxTokens?: number;
  onProgress?: OnProgress;
  /** The name under which progress is reported. */
  task?: string;
}

export interface Model {
  tokenizer: Tokenizer;
  network: Network;
  /** The most tokens in a sequence, special ones included. */
  longest: number;
}

const BATCH_TOKENS = 512;

export async function openModel(folder: string, options: ModelOptions): Promise<Model> {
  const paths = weightsIn(folder);
  const runtime = loadRuntime(options.home);
  const config: ModelConfig = readConfig(folder, "config.json");
  try {
    const tokenizer = await openTokenizer(folder);
    const network = await openNetwork(runtime, paths[0], config, options);
    const positions = (config.max_position_embeddings ?? 512) - (config.model_type?.endsWith("roberta") ? 2 : 0);
    return { tokenizer, network, longest: Math.min(positions, tokenizer.longest ?? positions) };
  } catch (error) {
    throw error instanceof ParmsError ? error : unusable(folder, messageOf(error), error);
  }
}

/** One sequence's part of an output, and the size of the output's last axis. */
export interface Row {
  values: Float32Array;
  width: number;
}

/** Runs sequences in batches of like length, so that little is spent on padding. */
export async function runBatched(
  network: Network,
  sequences: readonly Sequence[],
  outputs: readonly string[],
  { onProgress, task = "Running the model" }: RunOptions,
  take: (index: number, rows: Row[]) => void,
): Promise<void> {
  const lengthOf = (index: number): number => sequences[index].ids.length;
  const order = Array.from(sequences.keys()).sort((a, b) => lengthOf(b) - lengthOf(a));
  const total = order.reduce((sum, index) => sum + lengthOf(index), 0);
  for (let next = 0, done = 0; next < order.length; ) {
    const longest = lengthOf(order[next]);
    const fitting = order.slice(next, next + Math.max(1, Math.floor(BATCH_TOKENS / longest)));
    const batch = fitting.filter((index) => lengthOf(index) >= 0.8 * longest);
    const inputs = batch.map((index) => sequences[index]);
    const results = await network.run(inputs, outputs);
    batch.forEach((index, row) => {
      const rows = outputs.map((name) => {
        const { data, dims } = results[name];
        const size = data.length / batch.length;
        return { values: (data as Float32Array).subarray(row * size, (row + 1) * size), width: dims[dims.length - 1] };
      });
      take(index, rows);
      done += lengthOf(index);
    });
    next += batch.length;
    onProgress?.({ task, done, total });
    // The runtime computes on this thread, and a server has other requests to answer.
    if (next < order.length) await new Promise(setImmediate);
  }
}
