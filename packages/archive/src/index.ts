export type { CleanOptions, Fields } from "./clean/draft.ts";
export type { CrawlReport } from "./crawl/crawl.ts";
export { loadCrawler } from "./crawl/load.ts";
export type { Example, Proposal } from "./crawl/recipe/propose.ts";
export type { RecipeInput } from "./crawl/recipe/recipe.ts";
export { Archive } from "./store/archive.ts";
export { addEntry, correctEntry, removeEntries, requireEntry } from "./store/edit.ts";
export type { Draft, Entry, StoredEntry } from "./store/entry.ts";
export {
  ARCHIVE_FILE,
  CORPUS_FILE,
  collectionFolder,
  collectionKind,
  collectionName,
  collectionNames,
} from "./store/location.ts";
export type { Tally } from "./store/tally.ts";
export { EXPORT_FORMATS, type ExportFormat, exportPieces } from "./transfer/export.ts";
export { type ImportOptions, type ImportReport, importFile } from "./transfer/import.ts";
