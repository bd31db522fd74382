import {
  type Archive,
  addEntry,
  type CleanOptions,
  correctEntry,
  type Entry,
  type ExportFormat,
  exportPieces,
  type Fields,
  type ImportOptions,
  type ImportReport,
  importFile,
  removeEntries,
  requireEntry,
  type StoredEntry,
} from "@parms/archive";
import type { Resources } from "../../data/resources.ts";
import { type CrawlApi, crawlApi } from "./crawl.ts";
import { type ExportOptions, exportToFile } from "./export.ts";
import { openArchive, openLater } from "./open.ts";

export interface ArchivesApi extends CrawlApi {
  /** Reads JSON Lines, JSON, CSV, TSV or xlsx into an archive, which it makes if need be. */
  import(name: string, path: string, options?: Omit<ImportOptions, "onProgress">): Promise<ImportReport>;
  add(name: string, fields: Fields, options?: CleanOptions): Entry;
  /** Replaces the fields that are given. Later imports and crawls leave the correction alone. */
  correct(name: string, id: string, changes: Omit<Fields, "id">, options?: CleanOptions): Entry;
  /** Gives what it removed. Later imports and crawls do not bring it back. */
  remove(name: string, ids: readonly string[]): Entry[];
  /** By its id, or by that of a duplicate that was merged into it. An unknown id is an error. */
  get(name: string, id: string): Entry;
  entries(name: string): Iterable<Entry>;
  /** Writes a file that `import` reads back. */
  export(name: string, path: string, options?: ExportOptions): Promise<void>;
  /** The same file in pieces, for a stream. */
  exportPieces(name: string, format: ExportFormat): AsyncIterable<string | Uint8Array>;
}

export interface ArchivesFeature {
  archives: ArchivesApi;
}

function shown({ key: _key, ...entry }: StoredEntry): Entry {
  return entry;
}

export function archivesFeature(resources: Resources): ArchivesFeature {
  const open = (name: string): Archive => openArchive(resources, name);
  const { onProgress } = resources.options;
  return {
    archives: {
      ...crawlApi(resources),
      import: async (name, path, options) => importFile(openLater(resources, name), path, { ...options, onProgress }),
      add: (name, fields, options) => shown(addEntry(openLater(resources, name), fields, options)),
      correct: (name, id, changes, options) => shown(correctEntry(open(name), id, changes, options)),
      remove: (name, ids) => removeEntries(open(name), ids).map(shown),
      get: (name, id) => shown(requireEntry(open(name), id)),
      *entries(name) {
        for (const entry of open(name).entries()) yield shown(entry);
      },
      export: async (name, path, options) => exportToFile(open(name), path, options),
      exportPieces: (name, format) => exportPieces(open(name), format),
    },
  };
}
