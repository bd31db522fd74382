export { type EncodeOptions, type Encoder, openEncoder, type Prompts } from "./encoder.ts";
export { type Extractor, openExtractor, type WordLogits } from "./extractor.ts";
export { modelKey } from "./folder.ts";
export type { ModelOptions, RunOptions } from "./model.ts";
export { hasRuntime, installRuntime } from "./runtime.ts";
