import { availableParallelism } from "node:os";
import type { InferenceSession, Tensor } from "onnxruntime-common";
import type { ModelConfig } from "./folder.ts";
import type { Runtime } from "./runtime.ts";
import type { Sequence } from "./text/tokenizer.ts";

/** A model's weights, ready to run on a batch. Each output has a row for each sequence. */
export interface Network {
  outputs: readonly string[];
  run(batch: readonly Sequence[], outputs: readonly string[]): Promise<InferenceSession.ReturnType>;
  close(): Promise<void>;
}

export interface NetworkOptions {
  /** Multiplies safetensors weights as floats instead of bytes: slower, and four times the memory. */
  exact?: boolean;
  threads?: number;
}

interface Padded {
  shape: [rows: number, length: number];
  ids: Int32Array;
  types: Int32Array;
  mask: Int32Array;
  lengths: Int32Array;
}

function pad(batch: readonly Sequence[], padding: number): Padded {
  const lengths = Int32Array.from(batch, ({ ids }) => ids.length);
  const length = Math.max(...lengths);
  const [ids, types, mask] = [padding, 0, 0].map((value) => new Int32Array(batch.length * length).fill(value));
  batch.forEach((sequence, row) => {
    ids.set(sequence.ids, row * length);
    types.set(sequence.types, row * length);
    mask.fill(1, row * length, row * length + lengths[row]);
  });
  return { shape: [batch.length, length], ids, types, mask, lengths };
}

export async function openNetwork(
  { InferenceSession, Tensor }: Runtime,
  path: string,
  config: ModelConfig,
  { exact = false, threads = Math.min(8, availableParallelism()) }: NetworkOptions,
): Promise<Network> {
  const settings: InferenceSession.SessionOptions = {
    intraOpNumThreads: threads,
    logSeverityLevel: 4,
    // Batches differ in shape, so memory planned for one would not serve the next.
    enableMemPattern: false,
    extra: { session: { intra_op: { allow_spinning: "0" } } },
  };
  const bert = path.endsWith(".onnx") ? undefined : new (await import("./bert/bert.ts")).Bert(path, config);
  const session = await (bert
    ? InferenceSession.create(bert.graph(exact), settings)
    : InferenceSession.create(path, settings));

  function inputsOf({ shape, ids, types, mask, lengths }: Padded): Record<string, Tensor> {
    if (bert) {
      const embeddings = new Tensor("float32", bert.embed(ids, types, shape[1]), [...shape, bert.width]);
      return { embeddings, lengths: new Tensor("int32", lengths) };
    }
    const offered = Object.entries({ input_ids: ids, token_type_ids: types, attention_mask: mask });
    const taken = offered.filter(([name]) => session.inputNames.includes(name));
    return Object.fromEntries(taken.map(([name, all]) => [name, new Tensor("int64", Array.from(all), shape)]));
  }

  return {
    outputs: session.outputNames,
    run: (batch, outputs) => session.run(inputsOf(pad(batch, config.pad_token_id ?? 0)), outputs),
    close: () => session.release(),
  };
}
