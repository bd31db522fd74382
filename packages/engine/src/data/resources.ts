import { readFileSync } from "node:fs";
import { memoise, messageOf, type OnProgress, ParmsError } from "@parms/common";
import { applyErrata, readEdition } from "@parms/corpus";
import { DataStore, datasetById } from "@parms/datasets";
import { type CacheOptions, IndexCache } from "./cache.ts";

export interface OpenOptions extends CacheOptions {
  /** The data folder. Defaults to `PARMS_HOME`, then to the platform's. */
  home?: string;
  onProgress?: OnProgress;
}

/** The data that every feature draws on. Nothing is read before it is needed. */
export class Resources {
  readonly store: DataStore;
  readonly cache: IndexCache;
  readonly options: OpenOptions;

  constructor(options: OpenOptions = {}) {
    this.options = options;
    this.store = new DataStore(options.home);
    this.cache = new IndexCache(this.store.home, options);
  }

  /** Reads a dataset's files and parses them. A failure names the dataset and the way to mend it. */
  parse<T>(id: string, parser: (files: string[]) => T): T {
    const paths = this.store.paths(id);
    try {
      return parser(paths.map((path) => readFileSync(path, "utf8")));
    } catch (error) {
      const message = `${id} cannot be read (${messageOf(error)}). Check it with: parms data verify ${id}`;
      throw new ParmsError("damaged-data", message, { cause: error });
    }
  }

  /** The 6,236 verses of an edition or an Arabic text in the manifest, with errata applied. */
  readVerses(id: string): readonly string[] {
    const { format, errata = [] } = datasetById(id);
    return this.parse(id, ([json]) => applyErrata(readEdition(json, format), errata));
  }
}

/** A value that is made at first use and kept for as long as its engine is. */
export function perEngine<T>(make: (resources: Resources) => T): (resources: Resources) => T {
  const kept = new WeakMap<Resources, T>();
  return (resources) => {
    if (!kept.has(resources)) kept.set(resources, make(resources));
    return kept.get(resources) as T;
  };
}

/** As {@link perEngine}, for at most `limit` keys at a time. */
export function perEngineAndKey<K, T>(
  make: (resources: Resources, key: K) => T,
  limit?: number,
): (resources: Resources, key: K) => T {
  const memos = perEngine((resources) => memoise((key: K) => make(resources, key), limit));
  return (resources, key) => memos(resources)(key);
}
