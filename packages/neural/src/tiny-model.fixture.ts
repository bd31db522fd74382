import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "@parms/common";

const VOCABULARY = "[PAD] [UNK] [CLS] [SEP] no ##ah the ark was built by who rain . ?".split(" ");
const WIDTH = 16;
const POSITIONS = 32;

function tensors(): Map<string, { shape: number[]; values: Float32Array }> {
  const random = seededRandom(1);
  const all = new Map<string, { shape: number[]; values: Float32Array }>();
  const add = (name: string, shape: number[], size: number, mean = 0): Float32Array => {
    const values = Float32Array.from({ length: shape[0] * (shape[1] ?? 1) }, () => mean + (random() - 0.5) * size);
    all.set(name, { shape, values });
    return values;
  };
  const dense = (name: string, outputs = WIDTH, size = 0.2): Float32Array => {
    add(`${name}.bias`, [outputs], 0);
    return add(`${name}.weight`, [outputs, WIDTH], size);
  };
  const words = add("bert.embeddings.word_embeddings.weight", [VOCABULARY.length, WIDTH], 1);
  add("bert.embeddings.position_embeddings.weight", [POSITIONS, WIDTH], 0.1);
  const layer = "bert.encoder.layer.0";
  for (const part of ["query", "key", "value"]) dense(`${layer}.attention.self.${part}`);
  for (const part of ["attention.output", "intermediate", "output"]) dense(`${layer}.${part}.dense`);
  for (const name of ["bert.embeddings", `${layer}.attention.output`, `${layer}.output`]) {
    add(`${name}.LayerNorm.weight`, [WIDTH], 0, 1);
    add(`${name}.LayerNorm.bias`, [WIDTH], 0);
  }
  const spans = dense("qa_outputs", 2, 0);
  ["no", "##ah"].forEach((token, edge) => {
    words[VOCABULARY.indexOf(token) * WIDTH + edge] = 20;
    spans[edge * WIDTH + edge] = 5;
  });
  return all;
}

/** Writes a one-layer BERT with every kind of head. As a reader it always answers "Noah". */
export function writeTinyModel(folder: string): string {
  const header: Record<string, object> = {};
  const parts: Uint8Array[] = [];
  let offset = 0;
  for (const [name, { shape, values }] of tensors()) {
    header[name] = { dtype: "F32", shape, data_offsets: [offset, offset + values.byteLength] };
    parts.push(new Uint8Array(values.buffer));
    offset += values.byteLength;
  }
  const outline = Buffer.from(JSON.stringify(header));
  const length = new Uint8Array(BigUint64Array.of(BigInt(outline.length)).buffer);
  const vocab = Object.fromEntries(VOCABULARY.map((token, id) => [token, id]));
  const config = { model_type: "bert", hidden_act: "gelu", num_attention_heads: 2, max_position_embeddings: POSITIONS };
  const tokenizer = {
    added_tokens: [],
    normalizer: { type: "BertNormalizer", lowercase: true, clean_text: true },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: { type: "BertProcessing", cls: ["[CLS]", 2], sep: ["[SEP]", 3] },
    decoder: null,
    model: { type: "WordPiece", unk_token: "[UNK]", continuing_subword_prefix: "##", vocab },
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "model.safetensors"), Buffer.concat([length, outline, ...parts]));
  writeFileSync(join(folder, "config.json"), JSON.stringify(config));
  writeFileSync(join(folder, "tokenizer.json"), JSON.stringify(tokenizer));
  return folder;
}
