export { readEdition } from "./edition.ts";
export { applyErrata } from "./errata.ts";
export * from "./files/index.ts";
export * from "./names/index.ts";
export { type CorpusMode, type ParallelCorpus, parallelCorpus } from "./parallel.ts";
export { parseRange } from "./reference.ts";
export { type Sura, suraInfo } from "./sura.ts";
export {
  firstVerseOf,
  placeOf,
  refOf,
  SURA_COUNT,
  suraOf,
  VERSE_COUNT,
  type VerseId,
  type VersePlace,
  verseCountOf,
  verseId,
} from "./verse.ts";
