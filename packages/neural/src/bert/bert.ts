import type { ModelConfig } from "../folder.ts";
import { byteLinear, floatLinear } from "./linear.ts";
import { OnnxGraph } from "./onnx-graph.ts";
import { Safetensors } from "./safetensors.ts";

const WORDS = "embeddings.word_embeddings.weight";
const POSITIONS = "embeddings.position_embeddings.weight";
const TYPES = "embeddings.token_type_embeddings.weight";

const DISTILBERT_NAMES: Record<string, string> = {
  "transformer.layer": "encoder.layer",
  q_lin: "self.query",
  k_lin: "self.key",
  v_lin: "self.value",
  out_lin: "output.dense",
  sa_layer_norm: "attention.output.LayerNorm",
  "ffn.lin1": "intermediate.dense",
  "ffn.lin2": "output.dense",
  output_layer_norm: "output.LayerNorm",
};

function bertName(name: string): string {
  const bare = name.replace(/^(bert|distilbert|roberta|electra)\./, "");
  return Object.entries(DISTILBERT_NAMES).reduce((renamed, [from, to]) => renamed.replace(from, to), bare);
}

/** A model of the BERT family, from its safetensors file. */
export class Bert {
  private readonly weights: Safetensors;
  private readonly config: ModelConfig;
  private readonly positions: Float32Array;
  private readonly types?: Float32Array;
  readonly width: number;

  constructor(path: string, config: ModelConfig) {
    const { model_type, position_embedding_type = "absolute", hidden_act = config.activation } = config;
    const known = ["bert", "distilbert", "electra", "roberta", "xlm-roberta"].includes(model_type ?? "");
    if (!known || position_embedding_type !== "absolute" || hidden_act !== "gelu")
      throw new Error(`this ${model_type} model is not of the BERT family; export it to ONNX`);
    this.config = config;
    this.weights = new Safetensors(path, bertName);
    this.width = this.weights.shape(WORDS)[1];
    // RoBERTa counts positions from just past its padding token.
    const first = model_type?.endsWith("roberta") ? (config.pad_token_id ?? 1) + 1 : 0;
    this.positions = this.weights.tensor(POSITIONS).values.subarray(first * this.width);
    if (this.weights.has(TYPES)) this.types = this.weights.tensor(TYPES).values;
  }

  /** The graph's input for rows of `length` tokens. The word table, often most of a model, stays on disk. */
  embed(ids: Int32Array, typeIds: Int32Array, length: number): Float32Array {
    const { width, positions, types } = this;
    const sums = this.weights.rows(WORDS, ids);
    for (let token = 0; token < ids.length; token++) {
      const [row, position] = [token * width, (token % length) * width];
      for (let at = 0; at < width; at++) sums[row + at] += positions[position + at];
      if (!types) continue;
      const type = Math.min(typeIds[token] * width, types.length - width);
      for (let at = 0; at < width; at++) sums[row + at] += types[type + at];
    }
    return sums;
  }

  /** The layers and whichever head the weights have, as an ONNX model from `embeddings` and `lengths`. */
  graph(exact: boolean): Uint8Array {
    const { weights, config } = this;
    const graph = new OnnxGraph();
    const epsilon = config.layer_norm_eps ?? 1e-12;
    const heads = { num_heads: config.num_attention_heads ?? config.n_heads ?? 12 };
    const dense = (name: string, input: string, linear = exact ? floatLinear : byteLinear): string =>
      linear(graph, input, weights.tensor(`${name}.weight`), weights.tensor(`${name}.bias`));
    const norm = (name: string, input: string): string => {
      const parts = ["weight", "bias"].map((part) => weights.tensor(`${name}.LayerNorm.${part}`).values);
      return graph.node("LayerNormalization", [input, ...parts.map((part) => graph.constant(part))], { epsilon });
    };
    // The fused SkipLayerNormalization is several times slower on a processor than these two.
    const residual = (name: string, input: string, skip: string): string =>
      norm(name, graph.node("Add", [dense(`${name}.dense`, input), skip]));

    const lengths = graph.input("lengths", "int32");
    let hidden = norm("embeddings", graph.input("embeddings", "float"));
    if (weights.has("embeddings_project.weight")) hidden = dense("embeddings_project", hidden);
    for (let depth = 0; depth === 0 || weights.has(`encoder.layer.${depth}.output.dense.weight`); depth++) {
      const layer = `encoder.layer.${depth}`;
      const parts = ["query", "key", "value"].map((part) => dense(`${layer}.attention.self.${part}`, hidden));
      const attended = graph.node("com.microsoft:MultiHeadAttention", [...parts, "", lengths], heads);
      hidden = residual(`${layer}.attention.output`, attended, hidden);
      const widened = graph.node("com.microsoft:Gelu", [dense(`${layer}.intermediate.dense`, hidden)]);
      hidden = residual(`${layer}.output`, widened, hidden);
    }
    graph.output("last_hidden_state", hidden);

    if (weights.has("qa_outputs.weight")) graph.output("span_logits", dense("qa_outputs", hidden, floatLinear));
    return graph.encode();
  }
}
