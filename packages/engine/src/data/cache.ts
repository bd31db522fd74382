import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { messageOf, writeAtomically } from "@parms/common";
import { datasetById } from "@parms/datasets";
import { decodeBundle, encodeBundle, type Storable } from "@parms/ranking";

/** Set by the build to a hash of the code that makes indexes. */
declare const PARMS_SOURCE_HASH: string | undefined;

export interface CacheKey {
  /** The file's name. A new value replaces a stale one of the same name. */
  name: string;
  /** The ids of the datasets that the value is made from. */
  datasets: readonly string[];
  settings?: unknown;
  /** For a value that is slow to make and that `settings` describe in full: it then outlives changes to the code. */
  durable?: boolean;
}

function fingerprint({ datasets, settings, durable }: CacheKey): string {
  const data = datasets.map(datasetById).map(({ files, errata }) => [files.map(({ sha256 }) => sha256), errata]);
  const code = durable || typeof PARMS_SOURCE_HASH === "undefined" ? "" : PARMS_SOURCE_HASH;
  return `${code}-${crc32(JSON.stringify(data))}-${crc32(JSON.stringify(settings ?? null))}`;
}

/** What an engine opened with `buildIndexes: false` throws where it would have built one. */
export class IndexNeeded extends Error {
  override readonly name = "IndexNeeded";
}

export interface CacheOptions {
  /** Hears remarks that are neither results nor errors. */
  onNote?: (note: string) => void;
  /**
   * With false, a call that lacks a saved index throws {@link IndexNeeded} at once. A server can then repeat
   * the call on another thread, whose engine saves the index for both.
   */
  buildIndexes?: boolean;
}

/** Indexes on disk. A stale or damaged one is rebuilt, and a folder that cannot be written only costs time. */
export class IndexCache {
  readonly #folder: string;
  readonly #onNote?: (note: string) => void;
  readonly #builds: boolean;
  #warned = false;

  constructor(home: string, { onNote, buildIndexes = true }: CacheOptions = {}) {
    this.#folder = join(home, "indexes");
    this.#onNote = onNote;
    this.#builds = buildIndexes;
  }

  /** Nothing means that the caller is to build the value and `write` it. */
  read<T extends Storable>(key: CacheKey): T | undefined {
    const value = this.#load<T>(key);
    if (value === undefined && !this.#builds) throw new IndexNeeded(`The index ${key.name} is not built yet.`);
    return value;
  }

  #load<T extends Storable>(key: CacheKey): T | undefined {
    let bytes: Uint8Array;
    try {
      bytes = readFileSync(join(this.#folder, `${key.name}.bin`));
    } catch {
      return undefined;
    }
    const stored = decodeBundle<{ fingerprint: string; value: T }>(bytes);
    return stored?.fingerprint === fingerprint(key) ? stored.value : undefined;
  }

  write<T extends Storable>(key: CacheKey, value: T): T {
    try {
      writeAtomically(join(this.#folder, `${key.name}.bin`), encodeBundle({ fingerprint: fingerprint(key), value }));
    } catch (error) {
      if (!this.#warned)
        this.#onNote?.(`Indexes cannot be saved (${messageOf(error)}). Set PARMS_HOME to a writable folder.`);
      this.#warned = true;
    }
    return value;
  }

  get<T extends Storable>(key: CacheKey, build: () => T): T {
    return this.read<T>(key) ?? this.write(key, build());
  }
}
