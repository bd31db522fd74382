import { memoise } from "@parms/common";
import { readConfig } from "../folder.ts";
import { type UnigramModel, unigramCutter } from "./unigram.ts";

/** What a model reads: token ids, and for each whether it is of the first text or the second. */
export interface Sequence {
  ids: number[];
  types: number[];
  /** Where the second text starts. */
  second: number;
}

export interface Tokenizer {
  /** The tokens of one word, so that each token's place in the text is known exactly. */
  word(word: string, isFirst: boolean): readonly number[];
  /** At most `limit` tokens of a text. */
  text(text: string, limit: number): number[];
  /** One text or two, with the model's special tokens around them. */
  sequence(first: readonly number[], second?: readonly number[]): Sequence;
  /** The length at which the tokenizer's own files say to cut. */
  truncation?: number;
  longest?: number;
}

interface TokenizerFile {
  model: { type?: string } & UnigramModel;
  pre_tokenizer: unknown;
  truncation: { max_length: number } | null;
}

const REMEMBERED_WORDS = 50_000;
/** A longer word would keep alive the whole text that it was cut from. */
const LONGEST_REMEMBERED = 12;
/** Scripts without spaces make one word of a paragraph; no model reads more of it than this. */
const LONGEST_WORD = 4096;
const [FIRST, SECOND] = ["\0first", "\0second"];

export async function openTokenizer(folder: string): Promise<Tokenizer> {
  const library = await import("@huggingface/tokenizers");
  const file = readConfig(folder, "tokenizer.json") as TokenizerFile;
  const config = readConfig<{ model_max_length: number }>(folder, "tokenizer_config.json");
  const cut = file.model.type === "Unigram" ? unigramCutter(file.model) : undefined;
  if (cut) file.model.vocab = file.model.vocab.slice(0, file.model.unk_id + 1);
  const tokenizer = new library.Tokenizer(file, config);
  const { normalizer, pre_tokenizer, post_processor, model } = tokenizer;
  const idOf = (token: string): number => tokenizer.token_to_id(token) ?? model?.unk_token_id ?? 0;
  const spaceIsLetter = JSON.stringify(file.pre_tokenizer).includes("ByteLevel");

  // The library's own `encode` would take "[SEP]" in a user's text for the special token.
  const tokensOf = (word: string): number[] => {
    const normal: string = normalizer ? normalizer(word) : word;
    const parts: string[] = pre_tokenizer ? pre_tokenizer(normal, { section_index: 0 }) : [normal];
    return cut ? parts.flatMap(cut) : (model?.(parts) ?? []).map(idOf);
  };
  const remembered = memoise(tokensOf, REMEMBERED_WORDS);
  const word: Tokenizer["word"] = (text, isFirst) => {
    const spaced = spaceIsLetter && !isFirst ? ` ${text}` : text;
    return text.length <= LONGEST_REMEMBERED ? remembered(spaced) : tokensOf(spaced.slice(0, LONGEST_WORD));
  };

  return {
    word,
    truncation: file.truncation?.max_length,
    longest: config.model_max_length,
    text(text, limit) {
      const ids: number[] = [];
      for (const [found] of text.matchAll(/\S+/g)) if (ids.push(...word(found, ids.length === 0)) >= limit) break;
      return ids.slice(0, limit);
    },
    sequence(first, second) {
      const pair = second ? [SECOND] : null;
      const layout = post_processor?.([FIRST], pair, true) ?? { tokens: [FIRST, ...(pair ?? [])] };
      const sequence: Sequence = { ids: [], types: [], second: 0 };
      layout.tokens.forEach((token: string, at: number) => {
        if (token === SECOND) sequence.second = sequence.ids.length;
        for (const id of token === FIRST ? first : token === SECOND ? (second ?? []) : [idOf(token)]) {
          sequence.ids.push(id);
          sequence.types.push(layout.token_type_ids?.[at] ?? 0);
        }
      });
      return sequence;
    },
  };
}
