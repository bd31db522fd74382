import { ParmsError, quoted } from "@parms/common";
import { type AnswerSpan, decodeSpans, fuseScores, MOST_SPANS, splitPassage } from "@parms/reader";
import { checkQuestion, checkTop } from "../ask/limits.ts";
import type { Resources } from "../data/resources.ts";
import { FUSIONS, type Fusion, readerWeights } from "./built-in.ts";
import { readerTier } from "./lore/lore.ts";
import { chooseReaders } from "./readers.ts";

export interface ReadOptions {
  /** How many spans at most, from 1 to 10. Ten by default. */
  top?: number;
  /** Each is `builtin`, `builtin.mlp`, `builtin.lstm`, `model.reader` or a model's folder. Several are fused. */
  readers?: readonly string[];
  /** How several readers' scores are joined. By default, in the way that scored best on QRCD's dev set. */
  fusion?: Fusion;
}

export interface ReadResult {
  /** Best first and not overlapping; none if the passage does not answer the question. */
  spans: AnswerSpan[];
  readers: string[];
}

export interface SpansFeature {
  /** The stretches of a passage that answer a question. */
  read(question: string, passage: string, options?: ReadOptions): Promise<ReadResult>;
}

function isArabic(text: string): boolean {
  const count = (letters: RegExp): number => text.length - text.replace(letters, "").length;
  return count(/[ء-ي]+/g) > count(/[a-z]+/gi);
}

export function spansFeature(resources: Resources): SpansFeature {
  return {
    async read(question, text, { top = MOST_SPANS, readers: named, fusion } = {}) {
      checkQuestion(question);
      checkTop(top, MOST_SPANS);
      if (fusion !== undefined && !FUSIONS.includes(fusion))
        throw new ParmsError("invalid-input", `The fusion must be ${FUSIONS.join(", ")}, not ${quoted(`${fusion}`)}.`);
      const passage = splitPassage(text);
      const { names, readers } = await chooseReaders(resources, { question, isArabic: isArabic(text) }, named);
      const all = await Promise.all(readers.map((reader) => reader.read(question, passage)));
      const { fusions, defaultFusion } = readerWeights(readerTier(resources));
      const scores = all.length > 1 ? fuseScores(all, fusions[fusion ?? defaultFusion]) : all[0];
      return { spans: decodeSpans(passage, scores, top), readers: names };
    },
  };
}
