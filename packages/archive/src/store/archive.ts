import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { ParmsError, quoted } from "@parms/common";
import { Connection } from "./connection.ts";
import type { StoredEntry } from "./entry.ts";
import { ARCHIVE_FILE, collectionFolder, collectionKind, collectionName } from "./location.ts";
import { PART_BITS } from "./schema.ts";

type EntryRow = [number, string, string, string, string, string, string];

const SELECT = "SELECT key, id, title, question, answer, categories, source FROM entries";
const ROWS_AT_ONCE = 200;

function toEntry([key, id, title, question, answer, categories, source]: EntryRow): StoredEntry {
  return {
    key,
    id,
    ...(title && { title }),
    question,
    answer,
    categories: categories ? categories.split("\n") : [],
    ...(source && { source }),
  };
}

/** An open archive. Every read sees what any process has stored by then. */
export class Archive {
  readonly name: string;
  /** @internal For this package's writers. */
  readonly connection: Connection;

  constructor(home: string, name: string, { create = false }: { create?: boolean } = {}) {
    const kind = collectionKind(home, name);
    if (kind === "corpus")
      throw new ParmsError("invalid-input", `${quoted(name)} is a parallel corpus, not an archive`);
    if (!kind && !create) {
      throw new ParmsError("not-found", `No archive is named ${quoted(name)}. Make it with: parms archive import`);
    }
    const folder = collectionFolder(home, name);
    mkdirSync(folder, { recursive: true });
    this.name = collectionName(name);
    this.connection = new Connection(join(folder, ARCHIVE_FILE));
  }

  /** A random token that changes whenever the entries do. Read it before the entries that it stands for. */
  revision(): string {
    return this.connection.row<[string]>("SELECT revision FROM state")?.[0] ?? "";
  }

  size(): number {
    return this.connection.row<[number]>("SELECT size FROM state")?.[0] ?? 0;
  }

  /** By its id, or by the id of a duplicate that was merged into it. */
  get(id: string): StoredEntry | undefined {
    const row = this.connection.row<EntryRow>(
      `${SELECT} WHERE id = ?1 OR key = (SELECT key FROM aliases WHERE id = ?1)`,
      id,
    );
    return row && toEntry(row);
  }

  at(key: number): StoredEntry | undefined {
    const row = this.connection.row<EntryRow>(`${SELECT} WHERE key = ?`, key);
    return row && toEntry(row);
  }

  /** Runs of up to 8,192 entries, each with a token that changes when one of them does. */
  parts(): { part: number; revision: string }[] {
    const rows = this.connection.rows<[number, string]>("SELECT part, revision FROM parts ORDER BY part");
    return rows.map(([part, revision]) => ({ part, revision }));
  }

  /** Up to `count` entries, evenly spread. */
  sample(count: number): StoredEntry[] {
    const last = this.connection.row<[number]>("SELECT max(key) FROM entries")?.[0] ?? 0;
    const picked = new Map<number, StoredEntry>();
    for (let step = 0; step < count; step++) {
      const after = Math.floor((last * step) / count);
      const row = this.connection.row<EntryRow>(`${SELECT} WHERE key > ? ORDER BY key LIMIT 1`, after);
      if (row) picked.set(row[0], toEntry(row));
    }
    return [...picked.values()];
  }

  /** Every entry, or those of one part, in order of arrival and a few in memory at a time. */
  *entries(part?: number): Generator<StoredEntry> {
    const [first, end] =
      part === undefined ? [0, Number.MAX_SAFE_INTEGER] : [part << PART_BITS, (part + 1) << PART_BITS];
    const sql = `${SELECT} WHERE key > ? AND key < ? ORDER BY key LIMIT ${ROWS_AT_ONCE}`;
    for (let after = first - 1; ; ) {
      const rows = this.connection.rows<EntryRow>(sql, after, end);
      if (rows.length === 0) return;
      for (const row of rows) yield toEntry(row);
      after = rows[rows.length - 1][0];
    }
  }

  close(): void {
    this.connection.close();
  }
}
