export { type ErrorCode, ParmsError, type Progress } from "@parms/common";
export { parseRange, refOf, type Sura } from "@parms/corpus";
export type { Intent } from "./ask/intent.ts";
export { LONGEST_QUESTION } from "./ask/limits.ts";
export type {
  Answer,
  AskOptions,
  AskResult,
  Correction,
  Explanation,
  QueryTerm,
  RankOptions,
  RankResult,
} from "./ask/types.ts";
export * from "./collections/public.ts";
export { IndexNeeded } from "./data/cache.ts";
export { DEFAULT_EDITION, type Edition } from "./data/editions.ts";
export type { DatasetStatus } from "./data/index.ts";
export type { OpenOptions } from "./data/resources.ts";
export type { Span, Translation, Verse, VerseSpans } from "./data/verse.ts";
export { openParms, type Parms } from "./parms.ts";
export * from "./search/public.ts";
export * from "./spans/public.ts";
export * from "./study/public.ts";
export type { VocabularyEntry } from "./thesis/index.ts";
export {
  PARAMETER_CHOICES,
  PRESETS,
  type Preset,
  THESIS_EDITIONS,
  type ThesisParameters,
  thesisParameters,
} from "./thesis/parameters.ts";
