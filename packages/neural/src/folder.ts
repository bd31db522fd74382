import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, ParmsError } from "@parms/common";

const WEIGHTS = [
  "model.safetensors",
  "onnx/model_quantized.onnx",
  "onnx/model.onnx",
  "model_quantized.onnx",
  "model.onnx",
];

/** The fields of `config.json` that are read. DistilBERT has its own names for some. */
export interface ModelConfig {
  model_type?: string;
  num_attention_heads?: number;
  n_heads?: number;
  hidden_act?: string;
  activation?: string;
  layer_norm_eps?: number;
  max_position_embeddings?: number;
  position_embedding_type?: string;
  pad_token_id?: number;
}

export function unusable(folder: string, reason: string, cause?: unknown): ParmsError {
  return new ParmsError("damaged-data", `The model in ${folder} cannot be used: ${reason.split("\n")[0]}`, { cause });
}

/** A JSON file of the model's, or an empty object where it has none. */
export function readConfig<T extends object>(folder: string, name: string): Partial<T> {
  const path = join(folder, name);
  try {
    return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  } catch (error) {
    throw unusable(folder, `${name} is not JSON (${messageOf(error)})`, error);
  }
}

/** The weights files that the folder has, in order of preference. */
export function weightsIn(folder: string): string[] {
  const missing = ["config.json", "tokenizer.json"].filter((name) => !existsSync(join(folder, name)));
  const paths = WEIGHTS.map((name) => join(folder, name)).filter(existsSync);
  if (paths.length === 0) missing.push("model.onnx or model.safetensors");
  if (missing.length > 0)
    throw new ParmsError("not-found", `${folder} is not a model folder: it has no ${missing.join(", no ")}.`);
  return paths;
}

/** Changes when the weights do, so that stored vectors can be keyed by it without opening the model. */
export function modelKey(folder: string): string {
  const [path] = weightsIn(folder);
  const { size, mtimeMs } = statSync(path);
  return `${path}:${size}:${Math.round(mtimeMs)}`;
}
