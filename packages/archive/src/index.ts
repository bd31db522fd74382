export { Archive } from "./store/archive.ts";
export type { Entry, StoredEntry } from "./store/entry.ts";
export {
  ARCHIVE_FILE,
  CORPUS_FILE,
  collectionFolder,
  collectionKind,
  collectionName,
  collectionNames,
} from "./store/location.ts";
