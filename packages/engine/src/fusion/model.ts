import { readFileSync } from "node:fs";
import { ParmsError } from "@parms/common";
import { bundledPath } from "@parms/datasets";
import {
  decodeBundle,
  type Lists,
  type Network,
  type StreamWeights,
  type StringTable,
  type Vectors,
} from "@parms/ranking";

/** The languages that have a question index, and so an index and a model of their own. */
export type IndexedLanguage = "en" | "ar";

/** The weights that go into the index and onto the question's terms. */
export interface MatchModel {
  streams: Record<string, StreamWeights>;
  /** A factor on each of {@link VERSE_TRAITS}; their sum is the log of a verse's boost. */
  prior: number[];
  /** From a term's features to the log of its weight. */
  terms: Network;
}

/** What is done with the verses that match best. */
export interface JudgeModel {
  /** From a candidate's features to its score. */
  verses: Network;
  /** From a result's features to the log-odds that the Quran answers the question. */
  doubt: Network;
  /** From a passage's features to its score. */
  passages: Network;
}

/** The numbers fitted for one language and one tier of data. */
export interface FittedModel {
  match: MatchModel;
  judge: JudgeModel;
  /** Takes the place of `judge` when sentence encoders are installed. */
  judgeWithModels: JudgeModel;
}

export function fittedPath(language: IndexedLanguage, tier: "base" | "packs"): string {
  return bundledPath(`fitted/ask.${language}.${tier}.json`);
}

export function readFitted(language: IndexedLanguage, tier: "base" | "packs"): FittedModel {
  return JSON.parse(readFileSync(fittedPath(language, tier), "utf8"));
}

/** Vectors learnt from the parallel corpus and the question index. */
export interface WordVectors {
  terms: StringTable;
  words: Vectors;
  /** For each term, its nearest terms. */
  neighbours: Lists;
  /** The cosine of each item of `neighbours`. */
  nearness: Float32Array;
  verses: Vectors;
}

export function vectorsPath(language: string): string {
  return bundledPath(`fitted/vectors.${language}.bin`);
}

export function readWordVectors(language: string): WordVectors {
  const vectors = decodeBundle<WordVectors>(readFileSync(vectorsPath(language)));
  if (!vectors) throw new ParmsError("damaged-data", `The word vectors for ${language} are damaged. Reinstall PARMS.`);
  return vectors;
}
