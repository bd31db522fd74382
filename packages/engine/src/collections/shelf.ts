import type { CacheKey } from "../data/cache.ts";

/** A run of documents that is indexed and embedded apart, so that an edit redoes little. */
export interface ShelfPart {
  name: string;
  revision: string;
  size: number;
  /** The texts of each document's fields. */
  documents(): Iterable<string[]>;
  /** What an encoder should read of each document. */
  gists(): string[];
}

/** What a stream of vectors needs to know of an archive, or of one language of a corpus. */
export interface Shelf {
  name: string;
  language: string;
  parts: ShelfPart[];
  /** The usual length of a gist, in characters. */
  gistLength: number;
}

export function cacheKey(collection: string, name: string, settings: unknown): CacheKey {
  return { name: `collections/${collection}/${name}`, datasets: [], settings };
}
