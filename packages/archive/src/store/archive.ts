import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { ParmsError, quoted } from "@parms/common";
import { Connection } from "./connection.ts";
import type { StoredEntry } from "./entry.ts";
import { ARCHIVE_FILE, collectionFolder, collectionKind, collectionName } from "./location.ts";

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

  /** Every entry in order of arrival, a few in memory at a time. */
  *entries(): Generator<StoredEntry> {
    for (let after = 0; ; ) {
      const rows = this.connection.rows<EntryRow>(`${SELECT} WHERE key > ? ORDER BY key LIMIT ${ROWS_AT_ONCE}`, after);
      if (rows.length === 0) return;
      for (const row of rows) yield toEntry(row);
      after = rows[rows.length - 1][0];
    }
  }

  close(): void {
    this.connection.close();
  }
}
